/* Which versions a stage has, and how they are compiled.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/emit/stage.h"
#include "plugin/emit/function.h"
#include "plugin/emit/outline.h"
#include "plugin/emit/prefetch.h"

namespace dswp
{

namespace
{

/* Have STAGE, which begins at FIRST, pass blocks that prefetch to VERSION,
 unless its CHECK vetoes that.
   Return where it goes on with the others.  */
basic_block
divert (pipeline_layout &layout, unsigned stage, basic_block first,
        tree version, const fusing_check *check)
{
  const stage_frame frame (layout, first);
  emitter code = frame.entry;
  tree prefetches = frame.block_word (WORD (dswp_block, looks_ahead));
  if (keeps_trail (layout, stage))
    prefetches = build2 (BIT_IOR_EXPR, sizetype, prefetches,
                         frame.block_word (WORD (dswp_block, window)));
  if (check)
    prefetches = build3 (COND_EXPR, sizetype, check->veto_test (),
                         size_zero_node, prefetches);
  const emitter diverted
      = code.split_if (prefetches, profile_probability::very_unlikely ());
  frame.finish (diverted,
                diverted.call (gimple_build_call (
                    version, 2, frame.context_address (0), frame.block ())));
  return code.block;
}

tree
finish (fusing_check *check)
{
  tree function = end_stage_function ();
  if (check)
    check->add_stage (function);
  return function;
}

/* Whether an inner loop loads what it has stored, a little further on. Vectors
   would have to wait for those stores.  */
bool
reloads_shifted (const candidate &loop)
{
  for (const access &store : loop.accesses)
    for (const access &load : loop.accesses)
      if (store.made.is_write && store.has_footprint && load.has_footprint
          && store.shape.inner_count && are_parallel (store.shape, load.shape)
          && store.shape.offset != load.shape.offset)
        return true;
  return false;
}

}

/* Vectors would change the bits of some calls, and do nothing for a sum
   that must be kept in order.  The governor takes the whole body for the
   original, so that stays as the original is.  */
bool
favours_vectors (const pipeline_layout &layout, unsigned stage)
{
  const candidate &loop = layout.loop;
  if (stage == whole_stage || loop.prefetches_alone || loop.steps
      || loop.stays_scalar || !flag_tree_loop_vectorize
      || flag_vect_cost_model != VECT_COST_MODEL_VERY_CHEAP
      || OPTION_SET_P (flag_vect_cost_model) || reloads_shifted (loop))
    return false;
  for (unsigned node = 0; node < loop.graph.node_count; node++)
    if ((loop.graph.nodes[node].flags & NODE_STATE) && !flag_associative_math
        && layout.role_of (stage, node) == ROLE_OWNED
        && FLOAT_TYPE_P (
            TREE_TYPE (gimple_phi_result (loop.statements[node]))))
      return false;
  return true;
}

/* Looking ahead takes a version of its own, so that the plain one has no test
   in its loop and can still be vectorized.  */
tree
outline_stage (pipeline_layout &layout, unsigned stage)
{
  tree ahead = NULL_TREE;
  fusing_check *check = nullptr;
  if (can_look_ahead (layout, stage))
    {
      copy_body (layout, stage, begin_stage_function (layout.loop, false),
                 true);
      check = layout.fusing ? layout.fusing->make_variant () : nullptr;
      ahead = finish (check);
    }
  basic_block first
      = begin_stage_function (layout.loop, favours_vectors (layout, stage));
  copy_body (layout, stage,
             ahead ? divert (layout, stage, first, ahead, check) : first,
             false);
  return finish (layout.fusing);
}

}
