/* Exposure of pointers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/exposure.h"
#include "plugin/analysis/libc.h"
#include "plugin/analysis/summary.h"

namespace dswp
{

namespace
{

bool
is_pointer (tree operand)
{
  return operand && is_gimple_val (operand)
         && POINTER_TYPE_P (TREE_TYPE (operand)) && !integer_zerop (operand);
}

auto_vec<tree>
pointers_used_by (gimple *statement)
{
  auto_vec<tree> pointers;
  const bool is_phi = is_a<gphi *> (statement);
  const unsigned count
      = is_phi ? gimple_phi_num_args (statement) : gimple_num_ops (statement);
  for (unsigned index = is_gimple_assign (statement); index < count; index++)
    {
      tree operand = is_phi ? gimple_phi_arg_def (statement, index)
                            : gimple_op (statement, index);
      if (is_pointer (operand)
          || (operand && TREE_CODE (operand) == ADDR_EXPR))
        pointers.safe_push (operand);
    }
  return pointers;
}

/* The root that STATEMENT may use without exposing it, or null.  */
tree
harmless_root (gimple *statement, const vec<tree> &pointers)
{
  tree result = gimple_get_lhs (statement);
  if (result && TREE_CODE (result) == SSA_NAME && is_pointer (result))
    return origin_of (result).root;
  const tree_code code = is_gimple_assign (statement)
                             ? gimple_assign_rhs_code (statement)
                             : ERROR_MARK;
  if (!is_a<gcond *> (statement) && code != POINTER_DIFF_EXPR
      && TREE_CODE_CLASS (code) != tcc_comparison)
    return NULL_TREE;
  tree root = origin_of (pointers[0]).root;
  return root == origin_of (pointers[pointers.length () - 1]).root ? root
                                                                   : NULL_TREE;
}

}

auto_vec<tree>
roots_exposed_by (gimple *statement)
{
  auto_vec<tree> roots;
  if (gcall *call = dyn_cast<gcall *> (statement))
    {
      for (unsigned index = 0; index < gimple_call_num_args (call); index++)
        if (is_pointer (gimple_call_arg (call, index))
            && !keeps_no_pointer (call)
            && !summary_keeps_argument_hidden (call, index))
          roots.safe_push (origin_of (gimple_call_arg (call, index)).root);
      return roots;
    }
  const auto_vec<tree> pointers = pointers_used_by (statement);
  tree harmless
      = pointers.is_empty () ? NULL_TREE : harmless_root (statement, pointers);
  for (tree pointer : pointers)
    if (origin_of (pointer).root != harmless)
      roots.safe_push (origin_of (pointer).root);
  return roots;
}

}
