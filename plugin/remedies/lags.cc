/* Wavefronts.  In

     for (step = 0; step < steps; step++)
       for (row = 1; row < rows; row++)
         update (row, from row - 1 and row + 1);

   neither loop is parallel, but a step can follow the one before a few rows
   behind.  If every step is the same, the inner loop alone is outlined, and
   the runtime runs its pieces in that order.  The guard works out how far
   behind.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/planning/plan.h"

namespace dswp
{
namespace
{

struct lags : loop_remedy
{
  bool serves (dswp_strategy strategy) const final
  {
    return strategy == DSWP_WAVEFRONT;
  }
  or_refusal<> prepare (dependence_graph &graph) final;
  std::string words (const loop_plan &) const final
  {
    return "a check of how many rows apart its accesses meet";
  }
};

bool
is_free_of_order (const dependence_graph &graph)
{
  return std::ranges::none_of (std::span (graph.nodes, graph.node_count),
                               [] (const node &each)
                                 {
                                   return each.flags
                                          & (NODE_STATE | NODE_ON_CALLER
                                             | NODE_SETS_ERRNO | NODE_EXIT);
                                 })
         && std::ranges::all_of (graph.accesses, [] (const access &made)
                                   { return made.where == realm::memory; })
         && graph.parts.empty () && !graph.needs_fixed_blocks
         && !graph.loop.needs.allocator && !graph.loop.needs.deep_stack;
}

/* Have the guard find the lag between two accesses, if it can.  */
bool
require_lag (dependence_graph &graph, const graph_access &one,
             const graph_access &other, bool *is_needed)
{
  if (one.is_private || other.is_private || !(one.is_write || other.is_write)
      || graph.overlap_of (one, other) == overlap::none)
    return true;
  if (!one.has_footprint || !other.has_footprint || one.shape.table_count
      || other.shape.table_count
      || (one.root == other.root
          && !(advances (one.shape)
               && are_same (one.shape.step, other.shape.step))))
    return false;
  *is_needed |= one.root == other.root && !are_same (one.shape, other.shape);
  graph.requirements.push_back ({ DSWP_CHECK_LAGS,
                                  graph.footprints.share (one),
                                  graph.footprints.share (other) });
  return true;
}

or_refusal<>
lags::prepare (dependence_graph &graph)
{
  bool is_possible = is_free_of_order (graph), is_needed = false;
  for (const auto &[index, one] : std::views::enumerate (graph.accesses))
    {
      graph.nodes[one.node].flags
          |= one.is_write && !one.is_private ? NODE_EFFECT : 0;
      for (const graph_access &other :
           graph.accesses | std::views::drop (index))
        is_possible
            = is_possible && require_lag (graph, one, other, &is_needed);
    }
  return is_possible && is_needed
             ? or_refusal<> ()
             : refuse (
                   "its time steps cannot follow each other a few rows apart");
}

const bool has_lags = register_remedy<lags> (precedence::proofs, "lags");

}
}
