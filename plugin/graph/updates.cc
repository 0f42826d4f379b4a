/* Following a value from its load to its store.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/graph/updates.h"
#include "plugin/analysis/footprint.h"

namespace dswp
{

namespace
{

/* The most operations between the two.  */
constexpr int longest_update = 6;

/* The store that completes the update which LOAD begins, or null.  */
gimple *
store_after (gimple *load, tree_code *code)
{
  *code = NOP_EXPR;
  tree value = gimple_assign_lhs (load);
  for (int step = 0; step <= longest_update; step++)
    {
      use_operand_p use;
      gimple *user;
      if (TREE_CODE (value) != SSA_NAME
          || !single_imm_use (value, &use, &user))
        break;
      if (gimple_assign_single_p (user) && gimple_store_p (user))
        return *code != NOP_EXPR
                       && are_same (gimple_assign_lhs (user),
                                    gimple_assign_rhs1 (load))
                   ? user
                   : nullptr;
      if (!continue_folding (code, folding_code (user, value)))
        break;
      value = gimple_assign_lhs (user);
    }
  return nullptr;
}

/* The operation of the update, if any, that leads through VALUE to STORE.  */
tree_code
code_before (gimple *store, tree value, int steps_left)
{
  if (TREE_CODE (value) != SSA_NAME || steps_left < 0
      || !is_gimple_assign (SSA_NAME_DEF_STMT (value)))
    return ERROR_MARK;
  gimple *definition = SSA_NAME_DEF_STMT (value);
  tree_code code = ERROR_MARK;
  if (gimple_assign_load_p (definition))
    return store_after (definition, &code) == store ? code : ERROR_MARK;
  for (unsigned index = 1;
       code == ERROR_MARK && index < gimple_num_ops (definition); index++)
    code = code_before (store, gimple_op (definition, index), steps_left - 1);
  return code;
}

}

tree_code
folding_code (gimple *statement, tree so_far)
{
  if (!is_gimple_assign (statement))
    return ERROR_MARK;
  const tree_code code = gimple_assign_rhs_code (statement);
  if (CONVERT_EXPR_CODE_P (code) || code == SSA_NAME)
    return NOP_EXPR;
  if (gimple_num_ops (statement) != 3
      || gimple_assign_rhs1 (statement) == gimple_assign_rhs2 (statement))
    return ERROR_MARK;
  if (code == MINUS_EXPR && gimple_assign_rhs1 (statement) == so_far)
    return PLUS_EXPR;
  return associative_tree_code (code) ? code : ERROR_MARK;
}

bool
continue_folding (tree_code *code, tree_code next)
{
  if (*code == NOP_EXPR)
    *code = next;
  return next != ERROR_MARK && (next == NOP_EXPR || next == *code);
}

tree_code
update_code (gimple *statement)
{
  tree_code code;
  if (!gimple_assign_single_p (statement))
    return ERROR_MARK;
  if (gimple_store_p (statement))
    return code_before (statement, gimple_assign_rhs1 (statement),
                        longest_update);
  return gimple_assign_load_p (statement) && store_after (statement, &code)
             ? code
             : ERROR_MARK;
}

}
