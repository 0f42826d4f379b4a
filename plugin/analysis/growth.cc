/* Bounding a counter, by following each path back to its phi.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/growth.h"

namespace dswp
{

namespace
{

/* The most definitions that are followed, and the largest single step.  */
constexpr int most_definitions = 32;
constexpr unsigned largest_step = 1 << 16;

struct search
{
  const evolutions &known;
  int budget = most_definitions;
};

tree growth_since (tree value, gphi *start, search &state);

/* The most that STEP, which must be small and not negative, can be; or null.
 */
tree
bound_of_step (tree step)
{
  int_range_max range;
  return get_global_range_query ()->range_of_expr (range, step)
                 && !range.undefined_p ()
                 && wi::ltu_p (range.lower_bound (), largest_step)
                 && wi::ltu_p (range.upper_bound (), largest_step)
                 && !wi::neg_p (range.lower_bound ())
             ? size_int (range.upper_bound ().to_uhwi ())
             : NULL_TREE;
}

tree
combine (tree_code code, tree one, tree other)
{
  return one && other ? size_binop (code, one, other) : NULL_TREE;
}

/* A loop that is not entered may have any count, and that must not wrap round
   to a small bound.  A few large results still add up without wrapping.  */
tree
saturating_product (tree one, tree other)
{
  const int exact_bits = TYPE_PRECISION (sizetype) / 2 - 4;
  tree is_large = fold_build2 (GE_EXPR, boolean_type_node,
                               size_binop (MAX_EXPR, one, other),
                               size_int (HOST_WIDE_INT_1U << exact_bits));
  return fold_build3 (COND_EXPR, sizetype, is_large,
                      size_int (HOST_WIDE_INT_1U << 2 * exact_bits),
                      times (one, other));
}

tree
growth_over_loop (gphi *phi, search &state)
{
  class loop *loop = gimple_bb (phi)->loop_father;
  tree last_index = state.known.last_index_of (loop);
  tree each = growth_since (latch_value (phi), phi, state);
  if (!last_index || !each || !state.known.hoist (loop, &each))
    return NULL_TREE;
  return saturating_product (each, plus (as_word (last_index), size_one_node));
}

tree
growth_through_phi (gphi *phi, gphi *start, search &state)
{
  class loop *loop = gimple_bb (phi)->loop_father;
  if (gimple_bb (phi) == loop->header)
    return loop == gimple_bb (start)->loop_father
               ? NULL_TREE
               : combine (PLUS_EXPR, growth_over_loop (phi, state),
                          growth_since (entry_value (phi), start, state));
  tree most = size_zero_node;
  for (unsigned index = 0; index < gimple_phi_num_args (phi); index++)
    most = combine (
        MAX_EXPR, most,
        growth_since (gimple_phi_arg_def (phi, index), start, state));
  return most;
}

/* The most by which VALUE exceeds START in the same iteration, or null.  */
tree
growth_since (tree value, gphi *start, search &state)
{
  if (value == gimple_phi_result (start))
    return size_zero_node;
  if (TREE_CODE (value) != SSA_NAME || state.budget-- <= 0)
    return NULL_TREE;
  gimple *definition = SSA_NAME_DEF_STMT (value);
  if (!gimple_bb (definition)
      || !flow_bb_inside_loop_p (gimple_bb (start)->loop_father,
                                 gimple_bb (definition)))
    return NULL_TREE;
  if (gphi *phi = dyn_cast<gphi *> (definition))
    return growth_through_phi (phi, start, state);
  if (!is_gimple_assign (definition)
      || (gimple_assign_rhs_code (definition) != PLUS_EXPR
          && gimple_assign_rhs_code (definition) != POINTER_PLUS_EXPR))
    return NULL_TREE;
  tree one = gimple_assign_rhs1 (definition),
       other = gimple_assign_rhs2 (definition);
  if (!bound_of_step (other))
    std::swap (one, other);
  return POINTER_TYPE_P (TREE_TYPE (other))
             ? NULL_TREE
             : combine (PLUS_EXPR, bound_of_step (other),
                        growth_since (one, start, state));
}

}

tree
total_growth (const evolutions &known, gphi *phi)
{
  tree type = TREE_TYPE (gimple_phi_result (phi));
  search state = { known };
  /* One that wraps from 0 stays within its bound.  */
  const bool stays_above_start
      = POINTER_TYPE_P (type) || TYPE_OVERFLOW_UNDEFINED (type)
        || TYPE_PRECISION (type) == TYPE_PRECISION (sizetype)
        || (TYPE_UNSIGNED (type) && integer_zerop (entry_value (phi)));
  return stays_above_start ? growth_over_loop (phi, state) : NULL_TREE;
}

}
