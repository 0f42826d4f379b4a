/* Where an access goes to a copy, only the address that is used moves.  The
   program's pointers keep their values, so it cannot tell.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/outline/statements.h"

namespace dswp
{
namespace
{

void
move_reference (const emitter &code, tree *reference, tree distance)
{
  while (handled_component_p (*reference))
    reference = &TREE_OPERAND (*reference, 0);
  if (DECL_P (*reference))
    *reference = variable_at (*reference, build_fold_addr_expr (*reference));
  tree &pointer = TREE_OPERAND (*reference, 0);
  pointer = code.value (fold_build_pointer_plus (pointer, distance));
}

bool
is_in_memory (tree operand)
{
  tree base = get_base_address (operand);
  return base && TREE_CODE (base) != SSA_NAME
         && (SSA_VAR_P (base) || TREE_CODE (base) == MEM_REF);
}

/* How far the copy is from what STATEMENT reaches through POINTER, or null. */
tree
distance_for (stage_frame &frame, gimple *statement, tree pointer)
{
  for (const graph_access &made : frame.plan.graph->accesses)
    if (made.statement == statement && made.root == origin_of (pointer).root)
      for (const auto &[turn, each] : frame.plan.graph->all_remedies)
        if (tree distance = each->displacement (frame, made))
          return distance;
  return NULL_TREE;
}

void
redirect (stage_frame &frame, const emitter &code, gimple *original,
          gimple *copy)
{
  for (unsigned index = 0; index < gimple_num_ops (copy); index++)
    {
      tree operand = gimple_op (original, index),
           *place = gimple_op_ptr (copy, index);
      if (operand && is_in_memory (operand))
        {
          if (tree distance = distance_for (
                  frame, original, direct_touch (operand, false).pointer))
            move_reference (code, place, distance);
        }
      else if (operand && index && is_gimple_call (original)
               && POINTER_TYPE_P (TREE_TYPE (operand)))
        if (tree distance = distance_for (frame, original, operand))
          *place = code.value (fold_build_pointer_plus (*place, distance));
    }
  if (gimple_assign_single_p (copy))
    gimple_assign_set_rhs_code (copy, TREE_CODE (gimple_assign_rhs1 (copy)));
}

}

void
copy_statement (stage_frame &frame, const emitter &code, gimple *statement)
{
  gimple *copy = frame.translate (statement);
  if (frame.stage != whole_stage && gimple_vuse (statement))
    redirect (frame, code, statement, copy);
  if (frame.plan.graph->part_in (statement))
    code.add_wrapping (copy);
  else
    code.add (copy);
}

/* The statements' results are zero in the loop's first iteration, where the
   phis take their initial values instead.  */
void
copy_rotation (stage_frame &frame, emitter &code)
{
  const rotation &moved = frame.loop.rotated;
  const auto computed
      = std::views::filter (std::bind_front (&stage_frame::computes, &frame));
  tree is_later = compare (
      NE_EXPR, plus (frame.index, frame.read_block (WORD (dswp_block, first))),
      size_zero_node);
  const profile_count count = code.block->count;
  const emitter later
      = code.split_if (is_later, profile_probability::very_likely ()),
      join = code.spawn (count);
  const edge from_first = code.jump (join.block),
             from_later = later.jump (join.block);
  code = join;

  std::map<tree, tree> values;
  for (gimple *statement : moved.statements | computed)
    {
      for (tree operand : operands_of (statement))
        if (moved.input_for (operand) != operand)
          values[frame.translate (operand)]
              = later.value (frame.translate (moved.input_for (operand)));
      tree result = frame.translate (gimple_get_lhs (statement)),
           own = values[result] = make_ssa_name (TREE_TYPE (result));
      later.add (rewrite (
          frame.translate (statement), [&] (tree part)
            { return values.contains (part) ? values[part] : NULL_TREE; }));
      gphi *phi = create_phi_node (result, join.block);
      add_phi_arg (phi, own, from_later, UNKNOWN_LOCATION);
      add_phi_arg (phi, build_zero_cst (TREE_TYPE (own)), from_first,
                   UNKNOWN_LOCATION);
    }
  for (gimple *phi : moved.phis | computed)
    code.add (gimple_build_assign (
        frame.translate (gimple_phi_result (phi)),
        code.choose (is_later, frame.translate (latch_value (phi)),
                     code.value (frame.translate (entry_value (phi))))));
}

}
