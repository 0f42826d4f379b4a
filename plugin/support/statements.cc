/* Going through statements.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/support/statements.h"

namespace dswp
{

bool
is_inert (gimple *statement)
{
  switch (gimple_code (statement))
    {
    case GIMPLE_DEBUG:
    case GIMPLE_LABEL:
    case GIMPLE_NOP:
    case GIMPLE_PREDICT:
      return true;
    case GIMPLE_PHI:
      return virtual_operand_p (gimple_phi_result (statement));
    default:
      return gimple_clobber_p (statement)
             && TREE_CODE (gimple_assign_lhs (statement)) != SSA_NAME;
    }
}

static void
add_statements (basic_block block, auto_vec<gimple *> &statements)
{
  for (gimple_stmt_iterator at :
       { gimple_stmt_iterator (gsi_start_phis (block)), gsi_start_bb (block) })
    for (; !gsi_end_p (at); gsi_next (&at))
      if (!is_inert (*at))
        statements.safe_push (*at);
}

auto_vec<gimple *>
statements_of (basic_block block)
{
  auto_vec<gimple *> statements;
  add_statements (block, statements);
  return statements;
}

auto_vec<gimple *>
statements_of (const vec<basic_block> &blocks)
{
  auto_vec<gimple *> statements;
  for (basic_block block : blocks)
    add_statements (block, statements);
  return statements;
}

auto_vec<gimple *>
statements_of (function *in)
{
  auto_vec<gimple *> statements;
  basic_block block;
  FOR_EACH_BB_FN (block, in)
    add_statements (block, statements);
  return statements;
}

auto_vec<basic_block>
blocks_of (class loop *loop)
{
  auto_bitmap outside;
  bitmap_set_bit (outside, EXIT_BLOCK);
  if (loop_outer (loop))
    for (edge exit : get_loop_exit_edges (loop))
      bitmap_set_bit (outside, exit->dest->index);
  std::vector<int> order (n_basic_blocks_for_fn (cfun));
  order.resize (rev_post_order_and_mark_dfs_back_seme (
      cfun,
      loop_outer (loop) ? loop_preheader_edge (loop)
                        : single_succ_edge (loop->header),
      outside, true, order.data (), nullptr));
  auto_vec<basic_block> blocks;
  for (const int index : order)
    blocks.safe_push (BASIC_BLOCK_FOR_FN (cfun, index));
  return blocks;
}

bool
is_inside (const class loop *loop, const gimple *statement)
{
  return statement && gimple_bb (statement)
         && flow_bb_inside_loop_p (loop, gimple_bb (statement));
}

gimple *
branch_of (basic_block block)
{
  return *gsi_last_nondebug_bb (block);
}

tree_code
code_of (const gimple *statement)
{
  return statement && is_gimple_assign (statement)
             ? gimple_assign_rhs_code (statement)
             : ERROR_MARK;
}

auto_vec<gimple *>
users_of (tree name)
{
  auto_vec<gimple *> users;
  imm_use_iterator uses;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST (use, uses, name)
    if (!is_gimple_debug (USE_STMT (use)))
      users.safe_push (USE_STMT (use));
  return users;
}

auto_vec<tree>
operands_of (gimple *statement)
{
  auto_vec<tree> operands;
  ssa_op_iter position;
  use_operand_p use;
  FOR_EACH_PHI_OR_STMT_USE (use, statement, position, SSA_OP_USE)
    operands.safe_push (USE_FROM_PTR (use));
  return operands;
}

auto_vec<tree>
names_in (tree expression)
{
  auto_vec<tree> names;
  const auto collect = [] (tree *operand, int *walk_subtrees, void *found)
    {
      *walk_subtrees = EXPR_P (*operand);
      if (TREE_CODE (*operand) == SSA_NAME)
        static_cast<auto_vec<tree> *> (found)->safe_push (*operand);
      return NULL_TREE;
    };
  walk_tree (&expression, collect, &names, nullptr);
  return names;
}

tree
entry_value (const gimple *phi)
{
  return gimple_phi_arg_def (
      phi, !loop_latch_edge (gimple_bb (phi)->loop_father)->dest_idx);
}

tree
latch_value (const gimple *phi)
{
  return gimple_phi_arg_def (
      phi, loop_latch_edge (gimple_bb (phi)->loop_father)->dest_idx);
}

auto_vec<tree>
values_leaving_by (edge exit)
{
  auto_vec<tree> values;
  for (auto at = gsi_start_nonvirtual_phis (exit->dest); !gsi_end_p (at);
       gsi_next_nonvirtual_phi (&at))
    values.safe_push (PHI_ARG_DEF_FROM_EDGE (at.phi (), exit));
  return values;
}

auto_vec<tree>
parameters_of (tree function)
{
  auto_vec<tree> parameters;
  for (tree next = DECL_ARGUMENTS (function); next; next = DECL_CHAIN (next))
    parameters.safe_push (next);
  return parameters;
}

bool
is_temporary_name (tree name)
{
  return TREE_CODE (name) == SSA_NAME && !SSA_NAME_VAR (name);
}

bool
are_same (tree one, tree other)
{
  return one == other || (one && other && operand_equal_p (one, other));
}

tree
rewrite (tree expression, const std::function<tree (tree)> &replace)
{
  const auto visit = [] (tree *part, int *walk_subtrees, void *data)
    {
      tree result
          = (*static_cast<const std::function<tree (tree)> *> (data)) (*part);
      *walk_subtrees
          = !result && (EXPR_P (*part) || TREE_CODE (*part) == CONSTRUCTOR);
      *part = result ? result : *part;
      return result == error_mark_node ? result : NULL_TREE;
    };
  tree copy
      = expression ? unshare_expr_without_location (expression) : NULL_TREE;
  return walk_tree (&copy, visit,
                    const_cast<std::function<tree (tree)> *> (&replace),
                    nullptr)
             ? NULL_TREE
             : copy;
}

gimple *
rewrite (gimple *statement, const std::function<tree (tree)> &replace)
{
  gimple *copy = gimple_copy (statement);
  if (gimple_has_mem_ops (copy))
    {
      gimple_set_vuse (copy, NULL_TREE);
      gimple_set_vdef (copy, NULL_TREE);
    }
  for (unsigned index = 0; index < gimple_num_ops (copy); index++)
    *gimple_op_ptr (copy, index) = rewrite (gimple_op (copy, index), replace);
  if (gimple_assign_single_p (copy))
    gimple_assign_set_rhs_code (copy, TREE_CODE (gimple_assign_rhs1 (copy)));
  if (tree result = gimple_get_lhs (copy))
    gimple_set_lhs (copy, result);
  return copy;
}

bool
any_object (gimple *statement, const std::function<bool (tree)> &test)
{
  const auto visit = [] (gimple *, tree operand, tree, void *data)
    {
      tree base = get_base_address (operand);
      return base
             && (*static_cast<const std::function<bool (tree)> *> (data)) (
                 base);
    };
  return walk_stmt_load_store_addr_ops (
      statement, const_cast<std::function<bool (tree)> *> (&test), visit,
      visit, visit);
}

}
