/* Which versions a stage has, and how they are compiled.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/codegen/function.h"
#include "plugin/outline/body.h"
#include "plugin/outline/frame.h"

namespace dswp
{
namespace
{

/* Have STAGE, which begins at FIRST, pass blocks that prefetch to VERSION,
   unless its CHECK vetoes that.  Return where it goes on with the others.  */
basic_block
divert (outlined_loop &loop, unsigned stage, basic_block first, tree version,
        const fusing_check *check)
{
  const stage_frame frame (loop, stage, first);
  emitter code = frame.entry;
  tree prefetches = frame.read_block (WORD (dswp_block, looks_ahead));
  if (loop.plan.keeps_trail (stage))
    prefetches = build2 (BIT_IOR_EXPR, sizetype, prefetches,
                         frame.read_block (WORD (dswp_block, window)));
  if (check)
    prefetches = build3 (COND_EXPR, sizetype, check->veto_test (),
                         size_zero_node, prefetches);
  const emitter diverted
      = code.split_if (prefetches, profile_probability::very_unlikely ());
  diverted.finish (diverted.call (
      gimple_build_call (version, 2, frame.context, frame.block)));
  return code.block;
}

/* Whether an inner loop loads what it has stored, a little further on. Vectors
   would have to wait for those stores.  */
bool
reloads_shifted (const dependence_graph &graph)
{
  for (const graph_access &store : graph.accesses)
    for (const graph_access &load : graph.accesses)
      if (store.is_write && store.has_footprint && load.has_footprint
          && store.shape.inner_count && are_parallel (store.shape, load.shape)
          && store.shape.offset != load.shape.offset)
        return true;
  return false;
}

basic_block
begin (const outlined_loop &loop, bool favour_vectors)
{
  return begin_stage_function (loop.plan.loop.body.loop, loop.location,
                               favour_vectors, loop.plan.graph->stays_scalar);
}

tree
finish (fusing_check *check)
{
  tree function = end_stage_function ();
  if (check)
    check->add_stage (function);
  return function;
}

}

/* Vectors do nothing for a sum that must be kept in order.  The governor takes
   the whole body for the original, so that stays as the original is.  */
bool
favours_vectors (const loop_plan &plan, unsigned stage)
{
  const auto is_ordered_sum = [&] (unsigned node)
    {
      return (plan.graph->nodes[node].flags & NODE_STATE)
             && plan.role_of (stage, node) == ROLE_OWNED
             && FLOAT_TYPE_P (
                 TREE_TYPE (gimple_phi_result (plan.loop.statements[node])));
    };
  return stage != whole_stage
         && (plan.strategy == DSWP_PIPELINE
             || plan.strategy == DSWP_FIXED_BLOCKS)
         && !plan.graph->stays_scalar && flag_tree_loop_vectorize
         && flag_vect_cost_model == VECT_COST_MODEL_VERY_CHEAP
         && !OPTION_SET_P (flag_vect_cost_model)
         && !reloads_shifted (*plan.graph)
         && (flag_associative_math
             || std::ranges::none_of (plan.loop.node_numbers (),
                                      is_ordered_sum));
}

/* Looking ahead takes a version of its own, so that the plain one has no test
   in its loop and can still be vectorized.  */
tree
outline_stage (outlined_loop &loop, unsigned stage)
{
  tree ahead = NULL_TREE;
  fusing_check *check = nullptr;
  if (loop.plan.can_look_ahead (stage))
    {
      copy_body (loop, stage, begin (loop, false), true);
      check = loop.fusing ? loop.fusing->make_variant () : nullptr;
      ahead = finish (check);
    }
  basic_block first = begin (loop, favours_vectors (loop.plan, stage));
  copy_body (loop, stage,
             ahead ? divert (loop, stage, first, ahead, check) : first, false);
  return finish (loop.fusing);
}

}
