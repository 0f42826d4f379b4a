/* The second phase: a loop's dependence graph, with its remedies.  Later
   phases have it as const.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/graph/remedy.h"
#include "plugin/prefetch/misses.h"

namespace dswp
{

struct graph_access : access
{
  bool has_footprint = false;
  footprint shape = {};
  /* Whether each iteration has its own copy of what it touches.  */
  bool is_private = false;
  /* Whether it is a store that a stop can undo.  */
  bool is_undoable = false;
  /* Whether it is a store that may give memory a new type.  */
  bool may_change_type = false;
};

/* A check for the runtime to make before the loop.  */
struct requirement
{
  dswp_check_kind kind;
  /* Null if there is none to make.  */
  const footprint *first;
  const footprint *second = first;
};

/* Footprints for checks.  Neighbours share one, to keep the guard cheap.  */
class footprint_pool
{
public:
  /* One that includes the footprint of MADE.  */
  const footprint *share (const graph_access &made);
  const footprint *keep (const footprint &shape)
  {
    return &m_kept.emplace_back (shape);
  }

private:
  std::deque<footprint> m_kept;
  std::vector<std::pair<const graph_access *, footprint *>> m_shared;
};

/* State of which each block works out its own part.  */
struct partial_result
{
  gphi *phi;
  /* What a part starts as.  */
  tree identity;
  /* Add code that merges a part into the total at an address.  */
  std::function<void (const emitter &, tree address, tree part)> merge;
};

/* Which copy of a variable a stage uses, if not the caller's.  */
enum class home
{
  stage_frame,
  own_thread
};

class dependence_graph : public loop_graph
{
public:
  dependence_graph (std::shared_ptr<const loop_facts> of,
                    std::shared_ptr<const expected_misses> expected);
  dependence_graph (const dependence_graph &) = delete;
  ~dependence_graph () { graph_clear (this); }

  void add_edge (unsigned from, unsigned to, edge_kind kind,
                 bool carried = false);
  /* Make all of TIED run once, in one stage.  */
  void tie (const std::vector<unsigned> &tied);
  /* Add an offer at this PRICE, and return its number.  One that is just a
     CHECK is added only once.  */
  unsigned add_offer (remedy price, requirement check = {});
  /* The cheapest offer for two accesses, from the remedies FIRST to LAST.  */
  offer find_offer (graph_access &one, graph_access &other,
                    precedence first = precedence::ranges,
                    precedence last = precedence::claims);
  /* Where MADE would be if it were a variable of libc, such as errno, if that
     is known before the loop.  */
  const footprint *place_if_scalar (const graph_access &made);

  overlap overlap_of (const graph_access &one,
                      const graph_access &other) const;
  /* The stores that may change what READER reads.  */
  std::vector<const graph_access *> writers_of (const access &reader) const;
  const partial_result *part_in (gimple *statement) const;

  const std::shared_ptr<const loop_facts> facts;
  const std::shared_ptr<const expected_misses> misses;
  const loop_facts &loop;
  std::vector<graph_access> accesses;
  std::multimap<precedence, std::unique_ptr<loop_remedy>> all_remedies;

  footprint_pool footprints;
  /* What the guard checks under any plan, and for each offer.  */
  std::vector<requirement> requirements, offer_checks;
  /* Whether not even the whole body is right unless the guard holds
     throughout.  */
  bool is_all_or_nothing = false;
  bool has_large_copies = false;
  /* The variables that have a copy for each iteration; and for each stage or
     thread.  */
  std::set<tree> snapshots;
  std::map<tree, home, declaration_order> homes;
  /* For each statement that is part of one.  */
  std::map<gimple *, partial_result> parts;

  /* See DSWP_FIXED_BLOCKS.  */
  bool needs_fixed_blocks = false;
  /* Whether it calls a function whose vector version rounds otherwise.  */
  bool stays_scalar = false;
  /* The inner loops that add up products, and so must be vectorized as they
     are in the original.  */
  std::set<class loop *> fragile_loops;
};

/* The graph for running the loop of FACTS by STRATEGY.  Only a pipeline has
   edges through memory.  */
or_refusal<std::shared_ptr<const dependence_graph>>
build_graph (std::shared_ptr<const loop_facts> facts,
             std::shared_ptr<const expected_misses> misses,
             dswp_strategy strategy);

}
