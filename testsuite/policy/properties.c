/* What holds of components, plans and partitioners on random graphs.  The
   oracles are transitive closures, and share no code with policy/.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/graph/dag.h"
#include "policy/library/partition/partition.h"
#include "testsuite/policy/expect.h"
#include "testsuite/policy/random.h"
#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>

constexpr int RELATION_SIZE = sizeof (uint32_t) * CHAR_BIT;
/* Enough to tell an iteration's own block from a later one.  */
constexpr int BLOCK_COUNT = 2;
constexpr int NAME_SIZE = 80;

static_assert (RELATION_SIZE - MOST_RANDOM_NODES >= 0
                   && RELATION_SIZE >= BLOCK_COUNT * DSWP_MAX_STAGES,
               "a relation must hold all nodes, and all steps");

/* Bit TO of ROWS[FROM] says that FROM leads to TO.  */
struct relation
{
  uint32_t rows[RELATION_SIZE];
};

static void
relate (struct relation *relation, unsigned from, unsigned to)
{
  relation->rows[from] |= UINT32_C (1) << to;
}

static bool
leads_to (const struct relation *relation, unsigned from, unsigned to)
{
  return from == to || (relation->rows[from] >> to & 1);
}

static void
make_transitive (struct relation *relation)
{
  for (unsigned middle = 0; middle < RELATION_SIZE; middle++)
    for (unsigned from = 0; from < RELATION_SIZE; from++)
      if (leads_to (relation, from, middle))
        relation->rows[from] |= relation->rows[middle];
}

static struct relation
paths_in (const struct loop_graph *graph, unsigned remedy_kinds)
{
  struct relation paths = {};
  for (unsigned index = 0; index < graph->edge_count; index++)
    {
      const struct dependence *edge = &graph->edges[index];
      if (edge->remedy != NO_INDEX
          && graph->remedies[edge->remedy].kind < remedy_kinds)
        continue;
      relate (&paths, edge->from, edge->to);
      if (edge->kind == EDGE_TOGETHER)
        relate (&paths, edge->to, edge->from);
    }
  make_transitive (&paths);
  return paths;
}

static enum outcome
components_follow_paths (struct loop_graph *graph, const void *unused)
{
  (void)unused;
  const unsigned remedy_kinds = random_below (REMEDY_KIND_COUNT + 1);
  const struct relation paths = paths_in (graph, remedy_kinds);
  struct dag dag = dag_build (graph, remedy_kinds);
  bool holds = true;
  for (unsigned from = 0; from < graph->node_count; from++)
    {
      bool leads_to_exit = false;
      for (unsigned to = 0; to < graph->node_count; to++)
        {
          const bool forward = leads_to (&paths, from, to);
          holds &= (dag.component_of[from] == dag.component_of[to])
                   == (forward && leads_to (&paths, to, from));
          holds &= !forward || dag.component_of[from] <= dag.component_of[to];
          leads_to_exit |= forward && (graph->nodes[to].flags & NODE_EXIT);
        }
      holds &= dag.components[dag.component_of[from]].leads_to_exit
               == leads_to_exit;
    }
  dag_release (&dag);
  return outcome_of (holds);
}

/* A step is one stage working on one block.  */
static unsigned
step (unsigned block, unsigned stage)
{
  return block * DSWP_MAX_STAGES + stage;
}

/* The order of steps that the runtime guarantees.  */
static struct relation
schedule_of (const struct plan *plan)
{
  struct relation schedule = {};
  for (unsigned stage = 0; stage < plan->stage_count; stage++)
    {
      for (unsigned block = 0; stage > 0 && block < BLOCK_COUNT; block++)
        relate (&schedule, step (block, stage - 1), step (block, stage));
      if (plan->stages[stage].ordered)
        relate (&schedule, step (0, stage), step (1, stage));
    }
  make_transitive (&schedule);
  return schedule;
}

/* Whether every schedule runs each edge's tail before its head, which may be
   in the same block or, if the edge is carried, in a later one.  */
static bool
is_free_of_races (const struct loop_graph *graph, const struct plan *plan)
{
  const struct relation schedule = schedule_of (plan);
  for (unsigned index = 0; index < graph->edge_count; index++)
    {
      const struct dependence *edge = &graph->edges[index];
      if (edge->remedy != NO_INDEX && plan->remedy_used[edge->remedy])
        continue;
      for (unsigned block = 0; block <= edge->carried; block++)
        if (!leads_to (&schedule, step (0, plan->placements[edge->from].owner),
                       step (block, plan->placements[edge->to].owner)))
          return false;
    }
  return true;
}

static enum outcome
races_are_rejected (struct loop_graph *graph, const void *unused)
{
  (void)unused;
  struct plan plan = random_wild_plan (graph);
  const enum outcome outcome
      = is_free_of_races (graph, &plan)
            ? OUTCOME_VACUOUS
            : outcome_of (plan_check (graph, &plan).kind != FLAW_NONE);
  plan_clear (&plan);
  return outcome;
}

/* Whether a cut may have this flaw although it follows the edges.  Any other
   is the fault of plan_build, and loses a plan that would have been legal.  */
static bool
is_fault_of_cut (enum flaw_kind kind)
{
  return kind == FLAW_NONE || kind == FLAW_EFFECT_BEFORE_COMMIT
         || kind == FLAW_UNSAFE_SPECULATION || kind == FLAW_TOO_MANY_CHANNELS;
}

static enum outcome
forward_cuts_are_completed (struct loop_graph *graph, const void *unused)
{
  (void)unused;
  struct plan plan = random_forward_plan (graph);
  const bool holds = is_fault_of_cut (plan_check (graph, &plan).kind)
                     && is_free_of_races (graph, &plan);
  plan_clear (&plan);
  return outcome_of (holds);
}

static bool
is_sound (const struct loop_graph *graph, const struct plan *plan)
{
  return plan_check (graph, plan).kind == FLAW_NONE
         && is_free_of_races (graph, plan) && plan_is_pipeline (plan)
         && isfinite (plan_speedup (plan, 2));
}

static enum outcome
choices_are_legal (struct loop_graph *graph, const void *partitioner)
{
  struct choice choice
      = partition (graph, *(const enum partitioner *)partitioner);
  enum outcome outcome = OUTCOME_VACUOUS;
  if (!is_fault_of_cut (choice.flaw.kind))
    outcome = OUTCOME_BROKEN;
  else if (choice.plan.stage_count || choice.verdict == VERDICT_PIPELINE)
    outcome = outcome_of (is_sound (graph, &choice.plan));
  plan_clear (&choice.plan);
  return outcome;
}

int
main (void)
{
  expect_of_all_graphs ("components are the cycles, in topological order",
                        components_follow_paths, nullptr);
  expect_of_all_graphs ("a cut that follows the edges is completed correctly",
                        forward_cuts_are_completed, nullptr);
  expect_of_all_graphs ("the checker rejects every cut with a race",
                        races_are_rejected, nullptr);
  for (enum partitioner index = 0; index < PARTITIONER_COUNT; index++)
    {
      char name[NAME_SIZE];
      snprintf (name, sizeof name, "the %s partitioner's plans are legal",
                partitioner_names[index]);
      expect_of_all_graphs (name, choices_are_legal, &index);
    }
  return exit_status ();
}
