/* Translating operands.  A value from before the loop is read from the context
   on entry.  A local or thread-local variable is reached through its address,
   which is such a value, unless it is private.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/emit/frame.h"
#include "plugin/graph/trust.h"
#include "plugin/recursion/twin.h"

namespace dswp
{

namespace
{

tree
parameter_value (tree parameter)
{
  return get_or_create_ssa_default_def (cfun, parameter);
}

bool
is_undefined (tree name)
{
  return SSA_NAME_IS_DEFAULT_DEF (name) && ssa_undefined_value_p (name, false);
}

tree
copy_variable (tree variable)
{
  tree copy = create_tmp_var (TREE_TYPE (variable));
  TREE_ADDRESSABLE (copy) = true;
  SET_DECL_ALIGN (copy, DECL_ALIGN (variable));
  DECL_USER_ALIGN (copy) = DECL_USER_ALIGN (variable);
  return copy;
}

}

stage_frame::stage_frame (pipeline_layout &of, basic_block first)
    : layout (of), entry (first, translate (of.loop.location)),
      m_context (parameter_value (DECL_ARGUMENTS (cfun->decl))),
      m_block (parameter_value (DECL_CHAIN (DECL_ARGUMENTS (cfun->decl))))
{
  for (tree variable : layout.loop.private_variables)
    m_private_copies.put (variable, copy_variable (variable));
}

/* Whether OBJECT would be another, or none, on this thread or in this frame.
 */
bool
stage_frame::is_parents (tree object) const
{
  return auto_var_in_fn_p (object, layout.parent->decl)
         || (VAR_P (object) && DECL_THREAD_LOCAL_P (object)
             && !is_each_threads_own (layout.loop, object));
}

tree
stage_frame::input (tree value)
{
  if (tree *known = m_values.get (value))
    return *known;
  value = unshare_expr_without_location (value);
  tree type = TREE_TYPE (value);
  tree loaded
      = entry.load (context_slot (layout.context.input (value), type), type);
  m_values.put (value, loaded);
  return loaded;
}

/* A twin that is there for the trail's sake yields when there is none.  */
tree
stage_frame::depth_limit ()
{
  tree deepest = build_int_cst (integer_type_node, twin_stack_depth);
  if (!layout.loop.yields ())
    return deepest;
  tree window = entry.load (block_word (WORD (dswp_block, window)), sizetype);
  return entry.choose (compare (NE_EXPR, window, size_zero_node), deepest,
                       input (layout.loop.twin.limit ()));
}

tree
stage_frame::name_for (tree name)
{
  if (is_undefined (name))
    return build_zero_cst (TREE_TYPE (name));
  if (name == layout.loop.twin.limit ())
    return depth_limit ();
  if (!layout.loop.body.defines (name))
    return input (name);
  bool is_known;
  tree &copy = m_values.get_or_insert (name, &is_known);
  if (!is_known)
    copy = make_ssa_name (TREE_TYPE (name), gimple_build_nop ());
  return copy;
}

tree
stage_frame::variable_for (tree variable)
{
  if (tree *copy = m_private_copies.get (variable))
    return *copy;
  return variable_at (variable, address_for (build_fold_addr_expr (variable)));
}

tree
stage_frame::translate_operand (tree *operand, int *walk_subtrees, void *data)
{
  stage_frame *frame = static_cast<stage_frame *> (data);
  tree node = *operand;
  *walk_subtrees = EXPR_P (node) || TREE_CODE (node) == CONSTRUCTOR;
  if (TREE_CODE (node) == SSA_NAME)
    *operand = frame->name_for (node);
  else if (DECL_P (node) && frame->is_parents (node))
    *operand = frame->variable_for (node);
  else if (TREE_CODE (node) == MEM_REF)
    MR_DEPENDENCE_CLIQUE (node)
        = frame->translate_clique (MR_DEPENDENCE_CLIQUE (node));
  else if (TREE_CODE (node) == ADDR_EXPR)
    {
      *walk_subtrees = false;
      *operand = frame->address_for (node);
    }
  return NULL_TREE;
}

tree
stage_frame::address_for (tree address)
{
  tree base = get_base_address (TREE_OPERAND (address, 0));
  poly_int64 offset;
  if (DECL_P (base) && is_parents (base) && !m_private_copies.get (base)
      && get_addr_base_and_unit_offset (TREE_OPERAND (address, 0), &offset))
    {
      for (const auto &lodger : layout.lodgers)
        if (lodger.first == base)
          return entry.value (
              context_address (lodger.second + offset.to_constant ()));
      return input (address);
    }
  walk_tree (&TREE_OPERAND (address, 0), translate_operand, this, nullptr);
  recompute_tree_invariant_for_addr_expr (address);
  return address;
}

tree
stage_frame::translate (tree expression)
{
  tree copy = unshare_expr_without_location (expression);
  walk_tree (&copy, translate_operand, this, nullptr);
  return copy;
}

gimple *
stage_frame::translate (gimple *statement)
{
  gimple *copy = gimple_copy (statement);
  if (gimple_has_mem_ops (copy))
    {
      gimple_set_vuse (copy, NULL_TREE);
      gimple_set_vdef (copy, NULL_TREE);
    }
  for (unsigned index = 0; index < gimple_num_ops (copy); index++)
    if (tree operand = gimple_op (copy, index))
      *gimple_op_ptr (copy, index) = translate (operand);
  if (gimple_assign_single_p (copy))
    gimple_assign_set_rhs_code (copy, TREE_CODE (gimple_assign_rhs1 (copy)));
  if (tree result = gimple_get_lhs (copy))
    gimple_set_lhs (copy, result);
  if (gcall *call = dyn_cast<gcall *> (copy))
    {
      gimple_call_reset_alias_info (call);
      gimple_call_set_tail (call, false);
      notice_special_calls (call);
    }
  gimple_set_location (copy, translate (gimple_location (statement)));
  return copy;
}

location_t
stage_frame::translate (location_t location) const
{
  return set_block (location, DECL_INITIAL (cfun->decl));
}

unsigned short
stage_frame::translate_clique (unsigned short clique) const
{
  return clique == 1 ? cfun->last_clique : clique;
}

tree
stage_frame::context_slot (unsigned offset, tree type) const
{
  return memory_at (m_context, offset, storage_type (type));
}

tree
stage_frame::context_address (unsigned offset) const
{
  return fold_build_pointer_plus_hwi (m_context, offset);
}

tree
stage_frame::block_word (unsigned word, tree type) const
{
  return memory_at (m_block, word * word_bytes (), type);
}

tree
stage_frame::read_word (unsigned offset, unsigned word) const
{
  return entry.load (context_slot (offset + word * word_bytes (), sizetype),
                     sizetype);
}

void
stage_frame::finish (const emitter &code, dswp_outcome outcome) const
{
  finish (code, build_int_cst (integer_type_node, outcome));
}

void
stage_frame::finish (const emitter &code, tree outcome) const
{
  code.add (gimple_build_return (outcome));
  make_single_succ_edge (code.block, EXIT_BLOCK_PTR_FOR_FN (cfun), 0);
}

void
stage_frame::stop_if (emitter &code, tree condition,
                      dswp_outcome outcome) const
{
  finish (code.split_if (condition, profile_probability::very_unlikely ()),
          outcome);
}

}
