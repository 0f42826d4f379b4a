/* Following a value through all that is computed from it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/reductions.h"

namespace dswp
{
namespace
{

/* The most operations between the load and the store of an update.  */
constexpr int longest_update = 6;

/* Whether STATEMENT only converts SO_FAR, or folds something into it by *CODE,
   which it sets if that is NOP_EXPR.  */
bool
folds (gimple *statement, tree so_far, tree_code *code)
{
  tree_code own = code_of (statement);
  if (own == ERROR_MARK || gimple_vuse (statement))
    return false;
  if (CONVERT_EXPR_CODE_P (own) || own == SSA_NAME)
    return true;
  if (own == MINUS_EXPR && gimple_assign_rhs1 (statement) == so_far)
    own = PLUS_EXPR;
  *code = *code == NOP_EXPR ? own : *code;
  return associative_tree_code (own) && own == *code
         && gimple_assign_rhs1 (statement) != gimple_assign_rhs2 (statement);
}

/* Whether BRANCH is "if (x > SO_FAR) SO_FAR = x", and decides nothing else but
   what is kept along with that.  */
bool
selects_extreme (gimple *branch, tree so_far)
{
  if (!is_a<gcond *> (branch) || gimple_cond_code (branch) == EQ_EXPR
      || gimple_cond_code (branch) == NE_EXPR)
    return false;
  basic_block join = nullptr;
  for (edge way : gimple_bb (branch)->succs)
    {
      basic_block next = way->dest;
      if (single_pred_p (next) && single_succ_p (next)
          && statements_of (next).is_empty ())
        next = single_succ (next);
      if (join && join != next)
        return false;
      join = next;
    }
  tree rival = gimple_op (branch, gimple_cond_lhs (branch) == so_far);
  bool takes_rival = false;
  for (gimple *merge : statements_of (join))
    if (is_a<gphi *> (merge))
      {
        const auto_vec<tree> choices = operands_of (merge);
        takes_rival |= choices.contains (rival) && choices.contains (so_far);
        for (gimple *user : users_of (gimple_phi_result (merge)))
          if (!is_a<gphi *> (user) && !choices.contains (so_far))
            return false;
      }
  return takes_rival;
}

/* Whether CHOICE is the same without a branch: "x > SO_FAR ? x : SO_FAR".  */
bool
chooses_extreme (gimple *choice, tree so_far)
{
  gimple *test = code_of (choice) == COND_EXPR
                     ? definition_of (gimple_assign_rhs1 (choice))
                     : nullptr;
  if (!IN_RANGE (code_of (test), LT_EXPR, GE_EXPR))
    return false;
  tree one = gimple_assign_rhs2 (choice), other = gimple_assign_rhs3 (choice);
  const auto_vec<tree> compared = operands_of (test);
  return (one == so_far || other == so_far) && compared.contains (one)
         && compared.contains (other);
}

/* Whether TEST serves only such a choice.  */
bool
compares_for_extreme (gimple *test, tree so_far)
{
  use_operand_p use;
  gimple *choice;
  return TREE_CODE_CLASS (code_of (test)) == tcc_comparison
         && single_imm_use (gimple_assign_lhs (test), &use, &choice)
         && chooses_extreme (choice, so_far);
}

bool
stores_value (gimple *statement, tree value)
{
  return gimple_assign_single_p (statement) && gimple_store_p (statement)
         && gimple_assign_rhs1 (statement) == value;
}

/* Whether STATEMENT stores VALUE, in the same place throughout LOOP.  */
bool
writes_back (const class loop *loop, gimple *statement, tree value)
{
  return stores_value (statement, value)
         && std::ranges::none_of (
             names_in (gimple_assign_lhs (statement)), [&] (tree name)
               { return is_inside (loop, definition_of (name)); });
}

/* The store that completes the update by *CODE which LOAD begins, or null.  */
gimple *
store_after (gimple *load, tree_code *code)
{
  *code = NOP_EXPR;
  tree value = gimple_assign_lhs (load);
  use_operand_p use;
  gimple *user;
  for (int step = 0; step <= longest_update && TREE_CODE (value) == SSA_NAME
                     && single_imm_use (value, &use, &user);
       step++)
    if (stores_value (user, value))
      return *code != NOP_EXPR
                     && are_same (gimple_assign_lhs (user),
                                  gimple_assign_rhs1 (load))
                 ? user
                 : nullptr;
    else if (folds (user, value, code))
      value = gimple_assign_lhs (user);
    else
      break;
  return nullptr;
}

/* The operation of the update, if any, that leads through VALUE to STORE.  */
tree_code
code_before (gimple *store, tree value, int steps_left)
{
  gassign *definition = definition_of<gassign> (value);
  tree_code code = ERROR_MARK;
  if (!definition || steps_left < 0)
    return code;
  if (gimple_assign_load_p (definition))
    return store_after (definition, &code) == store ? code : ERROR_MARK;
  for (tree operand : operands_of (definition))
    code = code != ERROR_MARK ? code
                              : code_before (store, operand, steps_left - 1);
  return code;
}

}

std::optional<reduction>
find_reduction (gphi *phi)
{
  class loop *loop = gimple_bb (phi)->loop_father;
  reduction found = { .values = { gimple_phi_result (phi) }, .stores = {} };
  const auto is_own = [&] (tree value)
    { return std::ranges::contains (found.values, value); };
  bool selects = false;
  for (unsigned index = 0; index < found.values.size (); index++)
    for (tree value = found.values[index]; gimple *user : users_of (value))
      if (!is_inside (loop, user))
        continue;
      else if (selects_extreme (user, value)
               || compares_for_extreme (user, value))
        selects = true;
      else if (writes_back (loop, user, value))
        found.stores.push_back (user);
      else if (!is_a<gphi *> (user) && !chooses_extreme (user, value)
               && !folds (user, value, &found.code))
        return {};
      else if (!is_own (gimple_get_lhs (user)))
        found.values.push_back (gimple_get_lhs (user));

  if (selects || found.code == NOP_EXPR)
    {
      if (found.code != NOP_EXPR || !found.stores.empty ())
        return {};
      found.code = selects ? MAX_EXPR : NOP_EXPR;
      return found;
    }
  /* It must be neither reset nor folded into itself.  */
  for (tree value : found.values)
    {
      gimple *definition = definition_of (value);
      const auto_vec<tree> operands = operands_of (definition);
      if (std::ranges::count_if (operands, is_own) + (definition == phi)
          != (is_a<gphi *> (definition) ? operands.length () : 1))
        return {};
    }
  return found;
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
