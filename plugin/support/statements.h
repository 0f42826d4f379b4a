/* Going through the statements of the current function, and their operands.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/gcc.h"

namespace dswp
{

/* Whether STATEMENT does nothing at run time.  */
bool is_inert (gimple *statement);

/* The phis and statements that do something, in order: of BLOCK, of BLOCKS, or
   of all of IN.  */
auto_vec<gimple *> statements_of (basic_block block);
auto_vec<gimple *> statements_of (const vec<basic_block> &blocks);
auto_vec<gimple *> statements_of (function *in);

/* The blocks of LOOP, which may be the root, in reverse postorder, with those
   of each inner loop together.  */
auto_vec<basic_block> blocks_of (class loop *loop);

/* Whether STATEMENT is in LOOP, or in a loop inside it.  */
bool is_inside (const class loop *loop, const gimple *statement);

/* The last statement of BLOCK, or null.  */
gimple *branch_of (basic_block block);

/* The statement that sets VALUE, if that is an SSA name; or else null.  */
inline gimple *
definition_of (tree value)
{
  return value && TREE_CODE (value) == SSA_NAME ? SSA_NAME_DEF_STMT (value)
                                                : nullptr;
}

/* The same, if that is a KIND.  */
template <typename kind>
kind *
definition_of (tree value)
{
  return safe_dyn_cast<kind *> (definition_of (value));
}

/* The operation of STATEMENT if it is an assignment, or else ERROR_MARK.  */
tree_code code_of (const gimple *statement);

auto_vec<gimple *> users_of (tree name);

/* The SSA names that STATEMENT uses; for a phi, all its arguments.  */
auto_vec<tree> operands_of (gimple *statement);

/* Orders declarations as they were made, whatever their addresses.  */
struct declaration_order
{
  bool operator() (const_tree one, const_tree other) const
  {
    return DECL_UID (one) < DECL_UID (other);
  }
};

/* The SSA names in EXPRESSION.  */
auto_vec<tree> names_in (tree expression);

/* What PHI, in the header of a loop, takes from before that, and from its
   latch.  */
tree entry_value (const gimple *phi);
tree latch_value (const gimple *phi);

/* The values that the phis after EXIT take from it.  */
auto_vec<tree> values_leaving_by (edge exit);

auto_vec<tree> parameters_of (tree function);

/* Whether NAME is an SSA name that stands for no variable of the source.  */
bool is_temporary_name (tree name);

/* Arithmetic in sizetype, on operands of any integer or pointer type.  */
inline tree
as_word (tree value)
{
  return fold_convert (sizetype, value);
}
inline tree
plus (tree one, tree other)
{
  return size_binop (PLUS_EXPR, as_word (one), as_word (other));
}
inline tree
minus (tree one, tree other)
{
  return size_binop (MINUS_EXPR, as_word (one), as_word (other));
}
inline tree
times (tree one, tree other)
{
  return size_binop (MULT_EXPR, as_word (one), as_word (other));
}

/* Whether two trees, which may be null, are the same expression.  */
bool are_same (tree one, tree other);

/* A copy of EXPRESSION in which each part is what REPLACE gives for it.  If
   that is null, the part's operands are put to it in turn; if it is
   error_mark_node, the result is null.  */
tree rewrite (tree expression, const std::function<tree (tree)> &replace);

/* Likewise for a copy of STATEMENT, with no virtual operands and in no block.
 */
gimple *rewrite (gimple *statement, const std::function<tree (tree)> &replace);

/* Whether TEST holds for some variable or other base that STATEMENT loads,
   stores or takes the address of.  */
bool any_object (gimple *statement, const std::function<bool (tree)> &test);

}
