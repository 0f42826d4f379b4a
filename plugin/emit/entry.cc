/* Changing the original function.  The loop itself stays as it is; after the
   runtime has run it, control joins its exits.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/emit/entry.h"
#include "plugin/emit/descriptor.h"
#include "plugin/emit/function.h"
#include "plugin/emit/gating.h"
#include "plugin/options.h"
#include "plugin/passes.h"

namespace dswp
{

namespace
{

/* It must not be a leaf, since stages write this file's variables.  */
tree
runtime_entry ()
{
  static tree declaration = keep_alive (build_fn_decl (
      DSWP_RUN_NAME,
      build_function_type_list (sizetype, ptr_type_node, ptr_type_node,
                                sizetype, ptr_type_node, NULL_TREE)));
  DECL_VISIBILITY (declaration) = VISIBILITY_DEFAULT;
  DECL_VISIBILITY_SPECIFIED (declaration) = true;
  return declaration;
}

tree
make_context (unsigned bytes)
{
  tree context = create_tmp_var (
      build_array_type_nelts (sizetype, MAX (bytes / word_bytes (), 1)),
      "dswp_context");
  TREE_ADDRESSABLE (context) = true;
  return context;
}

/* The loop's values no longer reach all that follows it.  */
void
reset_debug_uses (const candidate &loop)
{
  for (gimple *statement : loop.statements)
    {
      tree value = gimple_get_lhs (statement);
      if (!value || TREE_CODE (value) != SSA_NAME)
        continue;
      imm_use_iterator uses;
      gimple *user;
      FOR_EACH_IMM_USE_STMT (user, uses, value)
        if (gimple_debug_bind_p (user)
            && !loop.body.contains (gimple_bb (user)))
          {
            gimple_debug_bind_reset_value (user);
            update_stmt (user);
          }
    }
}

}

pipeline_entry::pipeline_entry (const candidate &loop)
    : m_loop (loop), m_layout (loop),
      m_descriptor (make_descriptor (m_layout)), m_gate (make_gate ()),
      m_context (make_context (m_layout.context.size))
{
}

tree
pipeline_entry::slot (unsigned offset, tree type) const
{
  return memory_at (build_fold_addr_expr (m_context), offset,
                    storage_type (type));
}

void
pipeline_entry::decline_if (emitter &code, tree condition,
                            profile_probability odds) const
{
  if (!integer_zerop (condition))
    code.split_if (condition, odds).jump (m_original);
}

/* Return the number of trips, and decline if it is small or unsure.  */
tree
pipeline_entry::test_trips (emitter &code) const
{
  const trip_count &count = m_loop.count;
  if (!count.exit)
    return build_all_ones_cst (sizetype);
  tree trips = code.value (size_binop (
      PLUS_EXPR, fold_convert (sizetype, count.last_index), size_one_node));
  decline_if (code,
              fold_build2 (LT_EXPR, boolean_type_node, trips,
                           size_int (m_loop.fewest_trips)),
              profile_probability::likely ());
  for (tree doubt : { count.at_once, invert_truthvalue (count.assumption) })
    decline_if (code, doubt, profile_probability::unlikely ());
  return trips;
}

void
pipeline_entry::test_gate (emitter &code, tree trips) const
{
  tree weight = m_loop.has_exact_trips () ? trips : size_one_node;
  tree gate = code.load (m_gate, sizetype);
  const emitter turned_away = code.split_if (
      compare (LT_EXPR, weight, gate), profile_probability::very_likely ());
  turned_away.store (m_gate, size_binop (MINUS_EXPR, gate, weight));
  turned_away.jump (m_original);
}

tree
pipeline_entry::call_runtime (const emitter &code, tree trips) const
{
  for (const auto &initial : m_layout.context.initial_values)
    {
      tree value = unshare_expr_without_location (initial.expression);
      if (TREE_CODE (value) == SSA_NAME
          && ssa_undefined_value_p (value, false))
        value = build_zero_cst (TREE_TYPE (value));
      code.store (slot (initial.offset, TREE_TYPE (value)), value);
    }
  gcall *call = gimple_build_call (
      runtime_entry (), 4, build_fold_addr_expr (m_descriptor),
      build_fold_addr_expr (m_context), trips, build_fold_addr_expr (m_gate));
  gimple_call_set_lhs (call, make_ssa_name (sizetype));
  code.add (call);
  return gimple_call_lhs (call);
}

void
pipeline_entry::release_context (const emitter &code) const
{
  code.add (gimple_build_assign (
      m_context, build_clobber (TREE_TYPE (m_context), CLOBBER_EOL)));
}

void
pipeline_entry::leave_by (const emitter &code, edge exit)
{
  edge join = code.jump (exit->dest);
  for (auto at = gsi_start_phis (exit->dest); !gsi_end_p (at); gsi_next (&at))
    {
      tree value = PHI_ARG_DEF_FROM_EDGE (at.phi (), exit);
      tree type = TREE_TYPE (value);
      if (virtual_operand_p (value))
        value = gimple_vop (cfun);
      else if (m_loop.body.defines (value))
        value = code.load (slot (m_layout.output_of (value), type), type);
      add_phi_arg (at.phi (), unshare_expr (value), join, UNKNOWN_LOCATION);
    }
  release_context (code);
}

void
pipeline_entry::install ()
{
  reset_debug_uses (m_loop);
  emitter code (split_edge (loop_preheader_edge (m_loop.body.loop)),
                m_loop.location);
  m_original = split_edge (single_succ_edge (code.block));
  remove_edge (single_succ_edge (code.block));

  tree trips = test_trips (code);
  if (!options.force && !m_loop.is_pinned)
    test_gate (code, trips);
  tree taken = call_runtime (code, trips);
  for (edge exit : m_loop.body.exits)
    leave_by (
        code.split_if (compare (EQ_EXPR, taken,
                                size_int (m_loop.body.exit_number (exit))),
                       profile_probability::even ()),
        exit);
  release_context (code);
  code.jump (m_original);
}

void
install_entries (vec<pipeline_entry *> &entries)
{
  free_numbers_of_iterations_estimates (cfun);
  free_dominance_info (CDI_DOMINATORS);

  /* Outer loops come first, while their blocks are as they were found.  */
  for (pipeline_entry *entry : entries)
    entry->install ();
  discover_loops ();
  scev_reset ();
  mark_virtual_operands_for_renaming (cfun);
  rewrite_into_loop_closed_ssa (nullptr, TODO_update_ssa);
  mark_as_parent (cfun->decl);
}

}
