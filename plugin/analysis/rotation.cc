/* A statement of the latch can move if only others that move use it, if its
   operands can be had from the header's phis, and if nothing that it reads or
   sets depends on where it stands.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/rotation.h"

#include "plugin/analysis/access.h"
#include "plugin/analysis/behaviour.h"
#include "plugin/analysis/evolutions.h"

namespace dswp
{
namespace
{

/* The most integer operations that are done again for one operand.  */
constexpr int most_steps = 6;

/* What VALUE was one iteration of BODY ago, in terms of phis that are not
   MOVED; or null.  */
tree
one_iteration_ago (const loop_body &body, const rotation &moved, tree value,
                   int steps_left = most_steps)
{
  if (!body.defines (value))
    return value;
  for (gimple *phi : statements_of (body.loop->header))
    if (is_a<gphi *> (phi) && !moved.has (phi) && latch_value (phi) == value)
      return gimple_phi_result (phi);

  tree type = TREE_TYPE (value);
  if (const auto evolution = body.header_phi (value)
                                 ? body.affine (body.loop, value)
                                 : std::nullopt)
    return fold_convert (
        type, fold_build2 (
                  MINUS_EXPR, unsigned_type_for (type),
                  fold_convert (unsigned_type_for (type), value),
                  fold_convert (unsigned_type_for (type), evolution->step)));

  gimple *definition = SSA_NAME_DEF_STMT (value);
  if (!steps_left || !is_gimple_assign (definition)
      || gimple_assign_single_p (definition)
      || gimple_could_trap_p (definition)
      || (FLOAT_TYPE_P (type)
          && gimple_assign_rhs_code (definition) != FLOAT_EXPR))
    return NULL_TREE;
  tree result = gimple_assign_rhs_to_tree (definition);
  for (int index = 0; index < TREE_OPERAND_LENGTH (result); index++)
    if (!(TREE_OPERAND (result, index) = one_iteration_ago (
              body, moved, TREE_OPERAND (result, index), steps_left - 1)))
      return NULL_TREE;
  return result;
}

/* Whether STATEMENT changes at most errno, and reads only what BODY does not
   change.  */
bool
is_free_to_move (const loop_body &body, gimple *statement)
{
  behaviour does;
  if (!examine (statement, &does) || does.needs.allocator
      || does.needs.deep_stack)
    return false;
  if (does.touches.empty ())
    return true;
  const loop_stores stores (body);
  const auto is_steady = [&] (const touch &made)
    {
      const access load (body, statement, NO_INDEX, made);
      return !made.is_write && !load.may_be_errno ()
             && std::ranges::all_of (
                 stores.all, [&] (const access &store)
                   { return find_overlap (store, load) == overlap::none; });
    };
  return stores.are_known && std::ranges::all_of (does.touches, is_steady);
}

/* The statements at the end of the latch, but for those in KEPT, that serve
   only phis of the header that are no induction variables.  */
rotation
gather (const loop_body &body, const std::set<gimple *> &kept)
{
  rotation found;
  const auto_vec<gimple *> latch = statements_of (body.loop->latch);
  const auto may_move = [&] (gimple *user)
    {
      return is_a<gphi *> (user)
                 ? !body.affine (body.loop, gimple_phi_result (user))
                 : found.has (user);
    };
  for (gimple *statement : latch | std::views::reverse)
    if (tree result = gimple_get_lhs (statement);
        result && body.defines (result) && !is_a<gphi *> (statement)
        && !kept.contains (statement)
        && std::ranges::all_of (users_of (result), may_move))
      {
        found.statements.insert (found.statements.begin (), statement);
        for (gimple *user : users_of (result))
          if (is_a<gphi *> (user))
            found.phis.push_back (user);
      }
    else if (gimple_vuse (statement) || is_gimple_call (statement))
      break;
  return found;
}

/* Fill in the inputs of FOUND, or return a statement that cannot move.  */
gimple *
find_obstacle (const loop_body &body, rotation &found)
{
  for (gimple *statement : found.statements)
    {
      if (!is_free_to_move (body, statement))
        return statement;
      for (tree operand : operands_of (statement))
        if (body.defines (operand)
            && !std::ranges::contains (found.statements,
                                       SSA_NAME_DEF_STMT (operand))
            && !(found.inputs[operand]
                 = one_iteration_ago (body, found, operand)))
          return statement;
    }
  return nullptr;
}

}

bool
rotation::has (gimple *statement) const
{
  return std::ranges::contains (statements, statement)
         || std::ranges::contains (phis, statement);
}

auto_vec<gimple *>
rotation::statements_in (const loop_body &body, basic_block block) const
{
  auto_vec<gimple *> result;
  unsigned other_phis = 0;
  for (gimple *statement : statements_of (block))
    if (!has (statement))
      other_phis += is_a<gphi *> (*result.safe_push (statement));
  if (block == body.loop->header)
    for (const std::vector<gimple *> *part : { &statements, &phis })
      for (gimple *statement : *part)
        result.safe_insert (other_phis++, statement);
  return result;
}

rotation
find_rotation (const loop_body &body)
{
  for (std::set<gimple *> kept;;)
    {
      rotation found = gather (body, kept);
      if (std::ranges::none_of (found.statements, is_gimple_call))
        return {};
      gimple *obstacle = find_obstacle (body, found);
      if (!obstacle)
        return found;
      /* What only serves that stays too, and so does what it serves.  */
      kept.insert (obstacle);
    }
}

}
