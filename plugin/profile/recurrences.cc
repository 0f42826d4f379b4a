/* Telling inductions, reductions and true recurrences apart.  These need no
   watching: they hold in every iteration.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/profile/recurrences.h"
#include "plugin/analysis/body.h"
#include "plugin/graph/updates.h"

namespace dswp
{

namespace
{

/* How many operations back a value is followed.  */
constexpr int longest_chain = 6;

bool
is_inside (const class loop *loop, const gimple *statement)
{
  return gimple_bb (statement)
         && flow_bb_inside_loop_p (loop, gimple_bb (statement));
}

bool
is_invariant (const class loop *loop, tree value)
{
  return TREE_CODE (value) != SSA_NAME
         || !is_inside (loop, SSA_NAME_DEF_STMT (value));
}

bool
is_induction (class loop *loop, tree value)
{
  affine_iv evolution;
  return simple_iv (loop, loop, value, &evolution, true);
}

/* Whether VALUE is worked out from invariants, from memory at fixed places
   and, with MAY_COUNT, from inductions.  */
bool
is_foreseeable (class loop *loop, tree value, bool may_count, int steps_left)
{
  if (is_invariant (loop, value) || (may_count && is_induction (loop, value)))
    return true;
  gimple *definition = SSA_NAME_DEF_STMT (value);
  if (!steps_left
      || (!is_gimple_assign (definition) && !is_a<gphi *> (definition)))
    return false;
  /* GCC reloads a bound only on the paths that may have changed it.  */
  const bool is_merge = is_a<gphi *> (definition);
  for (tree operand : operands_of (definition))
    if (is_merge ? TREE_CODE (operand) != SSA_NAME
                 : !is_foreseeable (loop, operand,
                                    may_count && !gimple_vuse (definition),
                                    steps_left - 1))
      return false;
  const tree name = SSA_NAME_IDENTIFIER (value);
  return !is_merge || (name && id_equal (name, "prephitmp"));
}

/* Whether VALUE, which PHI takes, was loaded or computed afresh, rather than
   kept from a store.  */
bool
is_fresh (gphi *phi, tree value, int steps_left)
{
  class loop *loop = gimple_bb (phi)->loop_father;
  if (value == gimple_phi_result (phi) || is_induction (loop, value))
    return TREE_CODE (value) == SSA_NAME;
  if (TREE_CODE (value) != SSA_NAME || !steps_left)
    return false;
  for (gimple *user : users_of (value))
    if (is_inside (loop, user) && gimple_assign_single_p (user)
        && gimple_assign_rhs1 (user) == value && gimple_store_p (user))
      return false;
  gimple *definition = SSA_NAME_DEF_STMT (value);
  if (!is_inside (loop, definition) || gimple_assign_load_p (definition))
    return true;
  for (tree operand : operands_of (definition))
    if ((operand == gimple_phi_result (phi) && !is_a<gphi *> (definition))
        || !is_fresh (phi, operand, steps_left - 1))
      return false;
  return !is_gimple_call (definition);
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
  tree rival = gimple_cond_lhs (branch) == so_far ? gimple_cond_rhs (branch)
                                                  : gimple_cond_lhs (branch);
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

/* Whether CHOICE is "SO_FAR = x > SO_FAR ? x : SO_FAR", which newer GCCs make
   of that branch.  */
bool
chooses_extreme (gimple *choice, tree so_far)
{
  if (!is_gimple_assign (choice)
      || gimple_assign_rhs_code (choice) != COND_EXPR
      || TREE_CODE (gimple_assign_rhs1 (choice)) != SSA_NAME)
    return false;
  gimple *test = SSA_NAME_DEF_STMT (gimple_assign_rhs1 (choice));
  if (!is_gimple_assign (test)
      || !IN_RANGE (gimple_assign_rhs_code (test), LT_EXPR, GE_EXPR))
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
  return is_gimple_assign (test)
         && TREE_CODE_CLASS (gimple_assign_rhs_code (test)) == tcc_comparison
         && single_imm_use (gimple_assign_lhs (test), &use, &choice)
         && chooses_extreme (choice, so_far);
}

/* Whether STATEMENT stores VALUE, in the same place throughout LOOP.  */
bool
writes_back (const class loop *loop, gimple *statement, tree value)
{
  if (!gimple_assign_single_p (statement) || !gimple_store_p (statement)
      || gimple_assign_rhs1 (statement) != value)
    return false;
  for (tree operand : operands_of (statement))
    if (operand != value && !is_invariant (loop, operand))
      return false;
  return true;
}

/* The one operation that is applied in its loop to the value of PHI and to
   what comes of it; NOP_EXPR if there is none; or else ERROR_MARK.  Add
   to STORES those that write it back.  */
tree_code
operation_on (gphi *phi, vec<gimple *> *stores)
{
  class loop *loop = gimple_bb (phi)->loop_father;
  auto_vec<tree> values;
  values.safe_push (gimple_phi_result (phi));
  tree_code code = NOP_EXPR;
  bool selects = false;
  for (unsigned index = 0; index < values.length (); index++)
    for (gimple *user : users_of (values[index]))
      if (!is_inside (loop, user))
        continue;
      else if (selects_extreme (user, values[index])
               || compares_for_extreme (user, values[index]))
        selects = true;
      else if (writes_back (loop, user, values[index]))
        stores->safe_push (user);
      else if (!is_a<gphi *> (user) && !chooses_extreme (user, values[index])
               && (gimple_vuse (user)
                   || !continue_folding (&code,
                                         folding_code (user, values[index]))))
        return ERROR_MARK;
      else if (!values.contains (gimple_get_lhs (user)))
        values.safe_push (gimple_get_lhs (user));
  if (selects || code == NOP_EXPR)
    return code != NOP_EXPR || !stores->is_empty () ? ERROR_MARK
           : selects                                ? MAX_EXPR
                                                    : NOP_EXPR;

  /* It must be neither reset nor folded into itself.  */
  for (tree value : values)
    {
      gimple *definition = SSA_NAME_DEF_STMT (value);
      const auto_vec<tree> operands = operands_of (definition);
      unsigned own = definition == phi;
      for (tree operand : operands)
        own += values.contains (operand);
      if (own != (is_a<gphi *> (definition) ? operands.length () : 1))
        return ERROR_MARK;
    }
  return code;
}

}

recurrence::recurrence (gphi *phi)
{
  class loop *loop = gimple_bb (phi)->loop_father;
  tree value = gimple_phi_result (phi);
  is_state = !is_induction (loop, value)
             && (update = operation_on (phi, &stores)) != NOP_EXPR;
  const tree name = SSA_NAME_IDENTIFIER (value);
  is_reload
      = is_state && name && id_equal (name, "prephitmp")
        && is_fresh (phi, PHI_ARG_DEF_FROM_EDGE (phi, loop_latch_edge (loop)),
                     longest_chain);
}

bool
is_counted_exit (gimple *branch)
{
  class loop *loop = gimple_bb (branch)->loop_father;
  if (!is_a<gcond *> (branch)
      || !dominated_by_p (CDI_DOMINATORS, loop->latch, gimple_bb (branch)))
    return false;
  for (tree operand : operands_of (branch))
    if (!is_foreseeable (loop, operand, true, longest_chain))
      return false;
  return true;
}

}
