/* These see what GCC's pass widening_mul does: a product is fused if all its
   uses, perhaps through a negation, are sums in its own block.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/fusing/sums.h"

namespace dswp
{
namespace
{

bool
has_fusable_type (gimple *statement)
{
  tree type = TREE_TYPE (gimple_get_lhs (statement));
  return can_fuse (VECTOR_TYPE_P (type) ? TREE_TYPE (type) : type);
}

/* Whether VALUE may be a constant in some iteration of a loop that is
   unrolled. What is in SEEN has been asked about already.  */
bool
may_be_constant (tree value, hash_set<tree> &seen)
{
  if (TREE_CODE (value) != SSA_NAME || seen.add (value))
    return true;
  gimple *definition = SSA_NAME_DEF_STMT (value);
  const auto is_constant
      = [&] (tree operand) { return may_be_constant (operand, seen); };
  if (gphi *phi = dyn_cast<gphi *> (definition))
    {
      class loop *cycle = gimple_bb (phi)->loop_father;
      return gimple_bb (phi) != cycle->header
                 ? std::ranges::any_of (operands_of (phi), is_constant)
                 : may_be_unrolled (cycle) && is_constant (entry_value (phi));
    }
  if (gimple_assign_load_p (definition)
      && !DECL_P (get_base_address (gimple_assign_rhs1 (definition))))
    return false;
  return (is_gimple_assign (definition)
          || gimple_call_combined_fn (definition) != CFN_LAST)
         && std::ranges::all_of (operands_of (definition), is_constant);
}

}

bool
can_fuse (tree type)
{
  return flag_fp_contract_mode == FP_CONTRACT_FAST
         && direct_internal_fn_supported_p (IFN_FMA, type, OPTIMIZE_FOR_SPEED);
}

bool
has_excess_precision ()
{
  const flt_eval_method method
      = targetm.c.excess_precision (EXCESS_PRECISION_TYPE_IMPLICIT);
  return method != FLT_EVAL_METHOD_PROMOTE_TO_FLOAT
         && method != FLT_EVAL_METHOD_PROMOTE_TO_FLOAT16;
}

bool
is_math_relaxed ()
{
  return flag_unsafe_math_optimizations || flag_associative_math
         || flag_reciprocal_math || flag_finite_math_only
         || !flag_signed_zeros;
}

arithmetic::arithmetic (gimple *statement)
{
  tree result = statement ? gimple_get_lhs (statement) : NULL_TREE;
  tree mask, otherwise, length, bias;
  if (!result || !FLOAT_TYPE_P (TREE_TYPE (result))
      || !can_interpret_as_conditional_op_p (statement, &mask, &code, operands,
                                             &otherwise, &length, &bias))
    code = ERROR_MARK;
}

arithmetic::arithmetic (tree value) : arithmetic (definition_of (value)) {}

bool
is_fusable_sum (gimple *statement)
{
  return arithmetic (statement).is_sum () && has_fusable_type (statement);
}

bool
is_fusable_product (gimple *statement)
{
  return arithmetic (statement).code == MULT_EXPR
         && has_fusable_type (statement);
}

bool
may_be_unrolled (class loop *cycle)
{
  return loop_outer (cycle)
         && IN_RANGE (get_max_loop_iterations_int (cycle), 0,
                      MAX (param_max_completely_peel_times, cycle->unroll));
}

bool
may_be_folded (gimple *sum)
{
  hash_set<tree> seen;
  return may_be_unrolled (gimple_bb (sum)->loop_father)
         && std::ranges::any_of (operands_of (sum), product_behind)
         && may_be_constant (gimple_get_lhs (sum), seen);
}

gimple *
product_behind (tree value)
{
  if (const arithmetic step (value); step.code == NEGATE_EXPR)
    value = step.operands[0];
  return arithmetic (value).code == MULT_EXPR ? SSA_NAME_DEF_STMT (value)
                                              : nullptr;
}

auto_vec<gimple *>
users_of_product (gimple *product)
{
  auto_vec<gimple *> users;
  for (gimple *user : users_of (gimple_get_lhs (product)))
    if (arithmetic (user).code != NEGATE_EXPR)
      users.safe_push (user);
    else
      for (gimple *next : users_of (gimple_get_lhs (user)))
        users.safe_push (next);
  return users;
}

}
