/* Translating operands.  A value from before the loop is read from the context
   on entry.  A local or thread-local variable is reached through its address,
   which is such a value, unless it is private.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/outline/frame.h"

namespace dswp
{

static tree
parameter_value (unsigned number)
{
  return get_or_create_ssa_default_def (cfun,
                                        parameters_of (cfun->decl)[number]);
}

stage_frame::stage_frame (outlined_loop &of, unsigned number,
                          basic_block first)
    : outlined (of), plan (of.plan), loop (plan.loop), stage (number),
      entry (first, translate (of.location)), context (parameter_value (0)),
      block (parameter_value (1)),
      index (make_ssa_name (sizetype, gimple_build_nop ()))
{
  for (const auto &[variable, place] : plan.graph->homes)
    if (place == home::stage_frame)
      {
        tree copy = m_private_copies.get_or_insert (variable)
            = create_tmp_var (TREE_TYPE (variable));
        TREE_ADDRESSABLE (copy) = true;
        SET_DECL_ALIGN (copy, DECL_ALIGN (variable));
        DECL_USER_ALIGN (copy) = DECL_USER_ALIGN (variable);
      }
}

/* Whether OBJECT would be another, or none, on this thread or in this frame.
 */
bool
stage_frame::is_parents (tree object) const
{
  return auto_var_in_fn_p (object, outlined.parent->decl)
         || (VAR_P (object) && DECL_THREAD_LOCAL_P (object)
             && !plan.graph->homes.contains (object));
}

tree
stage_frame::input (tree value)
{
  if (tree *known = m_values.get (value))
    return *known;
  value = unshare_expr_without_location (value);
  tree loaded = entry.load (
      context_slot (outlined.context.input (value), TREE_TYPE (value)),
      TREE_TYPE (value));
  m_values.put (value, loaded);
  return loaded;
}

/* A twin that is there for the trail's sake yields when there is none.  */
tree
stage_frame::depth_limit ()
{
  tree deepest = build_int_cst (integer_type_node, twin_stack_depth);
  return plan.yields ()
             ? entry.choose (compare (NE_EXPR,
                                      read_block (WORD (dswp_block, window)),
                                      size_zero_node),
                             deepest, input (loop.twin.limit ()))
             : deepest;
}

tree
stage_frame::name_for (tree name)
{
  if (SSA_NAME_IS_DEFAULT_DEF (name) && ssa_undefined_value_p (name, false))
    return build_zero_cst (TREE_TYPE (name));
  if (name == loop.twin.limit ())
    return depth_limit ();
  if (!loop.body.defines (name))
    return input (name);
  bool is_known;
  tree &copy = m_values.get_or_insert (name, &is_known);
  return is_known
             ? copy
             : copy = make_ssa_name (TREE_TYPE (name), gimple_build_nop ());
}

tree
stage_frame::address_for (tree address)
{
  tree base = get_base_address (TREE_OPERAND (address, 0));
  poly_int64 offset;
  if (DECL_P (base) && is_parents (base) && !m_private_copies.get (base)
      && get_addr_base_and_unit_offset (TREE_OPERAND (address, 0), &offset))
    {
      const auto moved = std::ranges::find (
          plan.state_variables, base, &loop_plan::state_variable::variable);
      return moved == plan.state_variables.end ()
                 ? input (address)
                 : entry.value (fold_build_pointer_plus_hwi (
                       context, moved->offset + offset.to_constant ()));
    }
  TREE_OPERAND (address, 0) = translate (TREE_OPERAND (address, 0));
  recompute_tree_invariant_for_addr_expr (address);
  return address;
}

tree
stage_frame::replacement (tree part)
{
  if (TREE_CODE (part) == SSA_NAME)
    return name_for (part);
  if (TREE_CODE (part) == ADDR_EXPR)
    return address_for (part);
  if (DECL_P (part) && is_parents (part))
    return m_private_copies.get (part)
               ? *m_private_copies.get (part)
               : variable_at (part, address_for (build_fold_addr_expr (part)));
  if (TREE_CODE (part) == MEM_REF)
    MR_DEPENDENCE_CLIQUE (part)
        = translate_clique (MR_DEPENDENCE_CLIQUE (part));
  return NULL_TREE;
}

tree
stage_frame::translate (tree expression)
{
  return rewrite (expression,
                  std::bind_front (&stage_frame::replacement, this));
}

gimple *
stage_frame::translate (gimple *statement)
{
  gimple *copy
      = rewrite (statement, std::bind_front (&stage_frame::replacement, this));
  if (gcall *call = dyn_cast<gcall *> (copy))
    {
      gimple_call_reset_alias_info (call);
      gimple_call_set_tail (call, false);
      notice_special_calls (call);
    }
  gimple_set_location (copy, translate (gimple_location (statement)));
  return copy;
}

tree
stage_frame::channel_address (unsigned key, tree position, tree size) const
{
  return fold_build_pointer_plus (
      read_block (WORD (dswp_block, channels) + plan.channel_numbers.at (key),
                  ptr_type_node),
      times (position, size));
}

void
stage_frame::stop_if (emitter &code, tree condition, dswp_outcome outcome)
{
  code.split_if (condition, profile_probability::very_unlikely ())
      .finish (build_int_cst (integer_type_node, outcome));
}

}
