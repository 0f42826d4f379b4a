/* Telling inductions, reductions and true recurrences apart.  These need no
   watching: they hold in every iteration.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/profile/recurrences.h"
#include "plugin/analysis/body.h"
#include "plugin/analysis/reductions.h"

namespace dswp
{

namespace
{

/* How many operations back a value is followed.  */
constexpr int longest_chain = 6;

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
  if (!is_inside (loop, definition_of (value))
      || (may_count && is_induction (loop, value)))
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
  return !is_merge || is_temporary_name (value);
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

}

recurrence::recurrence (gphi *phi)
{
  class loop *loop = gimple_bb (phi)->loop_father;
  tree value = gimple_phi_result (phi);
  const std::optional<reduction> found = find_reduction (phi);
  update = found ? found->code : ERROR_MARK;
  stores = found ? found->stores : stores;
  is_state = !is_induction (loop, value) && update != NOP_EXPR;
  is_reload = is_state && is_temporary_name (value)
              && is_fresh (phi, latch_value (phi), longest_chain);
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
