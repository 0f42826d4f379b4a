/* Appending code.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/codegen/emitter.h"
#include "plugin/codegen/function.h"

namespace dswp
{

emitter
emitter::spawn (profile_count count) const
{
  basic_block next = create_empty_bb (block);
  next->count = count;
  add_bb_to_loop (next, block->loop_father);
  return emitter (next, m_location);
}

void
emitter::add (gimple *statement) const
{
  if (!gimple_has_location (statement))
    gimple_set_location (statement, m_location);
  /* The original gets whatever warnings there are.  */
  gimple_set_no_warning (statement, true);
  gimple_stmt_iterator end = gsi_last_bb (block);
  gsi_insert_after (&end, statement, GSI_NEW_STMT);
}

void
emitter::add_wrapping (gimple *statement) const
{
  if (!gimple_needing_rewrite_undefined (statement)
      || !arith_code_with_undefined_signed_overflow (code_of (statement))
      || POINTER_TYPE_P (TREE_TYPE (gimple_get_lhs (statement))))
    return add (statement);
  gimple_seq parts = rewrite_to_defined_unconditional (statement);
  for (auto part = gsi_start (parts); !gsi_end_p (part);)
    {
      gimple *next = gsi_stmt (part);
      gsi_remove (&part, false);
      add (next);
    }
}

tree
emitter::call (gcall *call) const
{
  gimple_call_set_lhs (call, make_ssa_name (gimple_call_return_type (call)));
  add (call);
  return gimple_call_lhs (call);
}

tree
emitter::call (const char *name, tree type,
               std::initializer_list<tree> arguments) const
{
  auto_vec<tree> types, values;
  for (tree argument : arguments)
    {
      types.safe_push (POINTER_TYPE_P (TREE_TYPE (argument))
                           ? ptr_type_node
                           : TREE_TYPE (argument));
      values.safe_push (argument);
    }
  return call (gimple_build_call_vec (
      declare_external (name, build_function_type_array (type, types.length (),
                                                         types.address ())),
      values));
}

tree
emitter::value (tree expression) const
{
  gimple_seq steps = nullptr;
  tree result = force_gimple_operand (unshare_expr (expression), &steps, true,
                                      NULL_TREE);
  for (auto step = gsi_start (steps); !gsi_end_p (step);)
    {
      gimple *statement = gsi_stmt (step);
      gsi_remove (&step, false);
      add_wrapping (statement);
    }
  return result;
}

tree
emitter::value_if (tree condition, tree expression)
{
  if (integer_nonzerop (condition))
    return value (expression);
  const profile_count count = block->count;
  const emitter taken
      = split_if (condition, profile_probability::very_likely ());
  const emitter join = spawn (count);
  gphi *phi = create_phi_node (
      make_ssa_name (TYPE_MAIN_VARIANT (TREE_TYPE (expression))), join.block);
  tree computed = taken.value (expression);
  add_phi_arg (phi, computed, taken.jump (join.block), UNKNOWN_LOCATION);
  add_phi_arg (phi, build_zero_cst (TREE_TYPE (expression)), jump (join.block),
               UNKNOWN_LOCATION);
  block = join.block;
  return gimple_phi_result (phi);
}

tree
emitter::choose (tree condition, tree one, tree other) const
{
  tree chosen = make_ssa_name (TREE_TYPE (one));
  add (gimple_build_assign (chosen, COND_EXPR, value (condition), one, other));
  return chosen;
}

void
emitter::store (tree place, tree expression) const
{
  add (gimple_build_assign (
      place, value (fold_convert (TREE_TYPE (place), expression))));
}

tree
emitter::load (tree place, tree type) const
{
  tree loaded = make_ssa_name (TYPE_MAIN_VARIANT (TREE_TYPE (place)));
  add (gimple_build_assign (loaded, place));
  return value (fold_convert (type, loaded));
}

emitter
emitter::split_if (tree condition, profile_probability odds)
{
  if (!COMPARISON_CLASS_P (condition))
    condition
        = compare (NE_EXPR, condition, build_zero_cst (TREE_TYPE (condition)));
  tree one = value (TREE_OPERAND (condition, 0));
  tree other = value (TREE_OPERAND (condition, 1));
  add (gimple_build_cond (TREE_CODE (condition), one, other, NULL_TREE,
                          NULL_TREE));
  const emitter taken = spawn (block->count.apply_probability (odds));
  const emitter rest = spawn (block->count.apply_probability (odds.invert ()));
  make_edge (block, taken.block, EDGE_TRUE_VALUE)->probability = odds;
  make_edge (block, rest.block, EDGE_FALSE_VALUE)->probability
      = odds.invert ();
  block = rest.block;
  return taken;
}

void
emitter::when (tree condition, profile_probability odds,
               const std::function<void (emitter &)> &add_case)
{
  const profile_count count = block->count;
  emitter taken = split_if (condition, odds);
  add_case (taken);
  taken.jump (block);
  block->count = count;
}

basic_block
emitter::open (edge way)
{
  block = split_edge (way);
  basic_block onward = split_edge (single_succ_edge (block));
  remove_edge (single_succ_edge (block));
  return onward;
}

void
emitter::finish (tree result) const
{
  add (gimple_build_return (result));
  make_single_succ_edge (block, EXIT_BLOCK_PTR_FOR_FN (cfun), 0);
}

edge
emitter::jump (basic_block target) const
{
  return make_single_succ_edge (block, target, EDGE_FALLTHRU);
}

tree
compare (tree_code code, tree one, tree other)
{
  return build2 (code, boolean_type_node, one, other);
}

tree
storage_type (tree type)
{
  if (INTEGRAL_TYPE_P (type))
    return build_nonstandard_integer_type (
        int_size_in_bytes (type) * BITS_PER_UNIT, TYPE_UNSIGNED (type));
  return TYPE_MAIN_VARIANT (type);
}

tree
memory_at (tree pointer, unsigned offset, tree type, tree alias_type)
{
  /* A slot of a context is only aligned as a word is.  */
  if (TYPE_ALIGN_UNIT (type) > word_bytes ())
    type = build_aligned_type (type, POINTER_SIZE);
  tree place
      = build2 (MEM_REF, type, pointer, build_int_cst (alias_type, offset));
  TREE_THIS_NOTRAP (place) = true;
  return place;
}

tree
variable_at (tree variable, tree address)
{
  tree type = TREE_TYPE (variable);
  tree place = build2 (MEM_REF,
                       DECL_ALIGN (variable) < TYPE_ALIGN (type)
                           ? build_aligned_type (type, DECL_ALIGN (variable))
                           : type,
                       address, build_zero_cst (build_pointer_type (type)));
  TREE_THIS_NOTRAP (place) = true;
  return place;
}

}
