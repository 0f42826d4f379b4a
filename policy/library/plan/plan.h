/* A plan: which stage does what.  It is plain data, and nothing may be built
   from it that plan_check has not passed.

   Each node has one owner.  A later stage that needs the node receives its
   value through a channel, or recomputes it.

   An exit is *early* if stage 0 owns it and is ordered: it just ends the last
   block, and every stage has it.  Any other exit is *late*: earlier stages run
   past it, and taking it is a stop.  A stage can also stop by filling a stream
   or by failing a watch.  The stages up to the last one that can stop are
   *tentative*, and the commit point comes after them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/graph/misses.h"
#include "runtime/abi.h"

/* What a stage does about a node.  */
enum role
{
  ROLE_ABSENT,
  ROLE_OWNED,
  ROLE_RECOMPUTED,
  ROLE_RECEIVED,
  ROLE_COUNT
};

struct plan_stage
{
  bool ordered;
  bool on_caller;
  /* Its estimated cycles in one iteration, hand-offs included.  */
  double cycles;
  enum bound bound;
};

struct placement
{
  unsigned char owner;
  /* An enum role for each stage.  An owner that has no use for the node, since
     the others recompute it, leaves it absent.  */
  unsigned char roles[DSWP_MAX_STAGES];
};

/* All zero when empty.  */
struct plan
{
  unsigned stage_count;
  unsigned tentative_stages;
  struct plan_stage stages[DSWP_MAX_STAGES];
  /* One for each node, and one for each remedy, of the graph.  */
  struct placement *placements;
  bool *remedy_used;
  /* The estimated cycles of one iteration of the original loop.  */
  double sequential_cycles;
  /* What its guard costs for each iteration.  */
  double guard_cycles;
};

void plan_clear (struct plan *plan);

/* Whether STAGE executes NODE, as its owner or not.  */
bool plan_computes (const struct plan *plan, unsigned stage, unsigned node);

/* Whether some stage has this ROLE for NODE.  */
bool plan_has_role (const struct plan *plan, unsigned node, enum role role);

/* Whether the owner of NODE writes it to a channel.  */
bool plan_sends (const struct loop_graph *graph, const struct plan *plan,
                 unsigned node);

/* Whether the exit NODE is early.  */
bool plan_exit_is_early (const struct plan *plan, unsigned node);

/* Whether PLAN keeps the order that EDGE demands, with no remedy.  */
bool plan_honours (const struct plan *plan, const struct dependence *edge);

/* How many stages lead up to and include the last one that can stop.  */
unsigned plan_stopping_stages (const struct loop_graph *graph,
                               const struct plan *plan);

/* How many leading stages run past a late exit.  An ordered stage does not run
   past its own.  */
unsigned plan_speculative_stages (const struct loop_graph *graph,
                                  const struct plan *plan);

/* Whether two threads can ever work at once under PLAN.  */
bool plan_is_pipeline (const struct plan *plan);

/* The estimated cycles of one iteration, over all stages.  */
double plan_cycles (const struct plan *plan);

/* The estimated speedup on THREADS threads.  */
double plan_speedup (const struct plan *plan, unsigned threads);
