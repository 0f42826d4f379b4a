/* Changing the original function.  The loop itself stays as it is; after the
   runtime has run it, control joins its exits.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/emit/entry.h"
#include "plugin/emit/descriptor.h"
#include "plugin/emit/function.h"
#include "plugin/emit/gating.h"
#include "plugin/options.h"
#include "plugin/recursion/twin.h"

namespace dswp
{

namespace
{

/* Aligning a frame costs each call of its function, so only threads get that.
 */
tree
make_context (unsigned bytes, bool is_for_threads)
{
  tree context = create_tmp_var (
      build_array_type_nelts (sizetype, MAX (bytes / word_bytes (), 1)),
      "dswp_context");
  TREE_ADDRESSABLE (context) = true;
  if (is_for_threads)
    SET_DECL_ALIGN (context, size_t (context_alignment) * BITS_PER_UNIT);
  return context;
}

/* The loop's values no longer reach all that follows it.  */
void
reset_debug_uses (const candidate &loop)
{
  for (basic_block block : loop.offered ().blocks)
    for (gimple *statement : statements_of (block))
      {
        tree value = gimple_get_lhs (statement);
        if (!value || TREE_CODE (value) != SSA_NAME)
          continue;
        imm_use_iterator uses;
        gimple *user;
        FOR_EACH_IMM_USE_STMT (user, uses, value)
          if (gimple_debug_bind_p (user)
              && !loop.offered ().contains (gimple_bb (user)))
            {
              gimple_debug_bind_reset_value (user);
              update_stmt (user);
            }
      }
}

}

pipeline_entry::pipeline_entry (const candidate &loop, fusing_check *check)
    : m_loop (loop), m_layout (loop, check),
      m_descriptor (make_descriptor (m_layout)), m_gate (make_gate ()),
      m_context (make_context (m_layout.context.size, !loop.prefetches_alone)),
      m_code (nullptr, loop.location)
{
}

tree
pipeline_entry::slot (unsigned offset, tree type) const
{
  return memory_at (build_fold_addr_expr (m_context), offset,
                    storage_type (type));
}

tree
pipeline_entry::replace_invariant (tree *operand, int *walk_subtrees,
                                   void *data)
{
  pipeline_entry *entry = static_cast<pipeline_entry *> (data);
  *walk_subtrees = EXPR_P (*operand);
  if (TREE_CODE (*operand) == MEM_REF)
    MR_DEPENDENCE_CLIQUE (*operand) = MR_DEPENDENCE_BASE (*operand) = 0;
  if (TREE_CODE (*operand) == SSA_NAME
      && ssa_undefined_value_p (*operand, false))
    *operand = build_zero_cst (TREE_TYPE (*operand));
  for (const invariant &known : entry->m_loop.invariants)
    if (gimple_get_lhs (known.statement) == *operand)
      {
        if (!entry->m_invariants.get (*operand))
          {
            tree safe_if = entry->evaluate (known.safe_if);
            tree value = entry->evaluate (known.value);
            entry->m_invariants.put (
                *operand,
                entry->m_code.value_if (
                    safe_if, fold_convert (TREE_TYPE (*operand), value)));
          }
        *operand = *entry->m_invariants.get (*operand);
        break;
      }
  return NULL_TREE;
}

/* EXPRESSION, with the invariants in it loaded here.  */
tree
pipeline_entry::evaluate (tree expression)
{
  expression = unshare_expr_without_location (expression);
  walk_tree (&expression, replace_invariant, this, nullptr);
  return expression;
}

void
pipeline_entry::decline_if (tree condition, profile_probability odds)
{
  if (integer_zerop (condition))
    return;
  condition = evaluate (condition);
  m_code.split_if (condition, odds).jump (m_original);
}

/* Return the number of trips, and decline if it is small or unsure.  */
tree
pipeline_entry::test_trips ()
{
  const trip_count &count = m_loop.offered_count ();
  if (!count.exit)
    return build_all_ones_cst (sizetype);
  tree last_index = fold_convert (sizetype, evaluate (count.last_index));
  tree trips
      = m_code.value (size_binop (PLUS_EXPR, last_index, size_one_node));
  decline_if (fold_build2 (LT_EXPR, boolean_type_node, trips,
                           size_int (m_loop.fewest_trips)),
              profile_probability::likely ());
  for (tree doubt : { count.at_once, invert_truthvalue (count.assumption) })
    decline_if (doubt, profile_probability::unlikely ());
  return trips;
}

/* Go from CODE to AWAY unless the gate lets an entry of WEIGHT through.  */
void
pipeline_entry::test_gate (emitter &code, tree weight, basic_block away) const
{
  tree gate = code.load (m_gate, sizetype);
  if (gate_is_shared ())
    code.split_if (compare (EQ_EXPR, gate, build_all_ones_cst (sizetype)),
                   profile_probability::unlikely ())
        .jump (away);
  const emitter turned_away = code.split_if (
      compare (LT_EXPR, weight, gate), profile_probability::very_likely ());
  turned_away.store (m_gate, size_binop (MINUS_EXPR, gate, weight));
  turned_away.jump (away);
}

/* A twin comes back to its loop after each subtree that it has left to the
   original.  Once the runtime has declined a walk, or yielded it, it is not
   asked again; and one that the gate turns away does not begin.  */
void
pipeline_entry::start_twin ()
{
  m_loop.twin.turn_on (twin_lowest_limit);
  basic_block round = split_edge (m_loop.twin.way_round ());
  emitter top (split_edge (m_loop.twin.way_in ()), m_loop.location);
  basic_block next = split_edge (single_succ_edge (top.block));
  remove_edge (single_succ_edge (top.block));
  if (has_gate ())
    test_gate (top, size_one_node, round);
  tree is_declined = create_tmp_var (integer_type_node, "dswp_declined");
  TREE_ADDRESSABLE (is_declined) = true;
  top.store (is_declined, integer_zero_node);
  top.jump (next);
  decline_if (is_declined, profile_probability::even ());
  emitter (m_original, m_loop.location).store (is_declined, integer_one_node);
  if (m_loop.yields ())
    m_code.store (is_declined, integer_one_node);
}

bool
pipeline_entry::has_gate () const
{
  return !options.force && !m_loop.is_pinned;
}

tree
pipeline_entry::call_runtime (tree trips)
{
  if (m_layout.fusing)
    decline_if (m_layout.fusing->veto_test (),
                profile_probability::unlikely ());
  for (tree equality : m_loop.equalities)
    decline_if (invert_truthvalue (equality),
                profile_probability::unlikely ());
  /* Invariants that are wanted after the loop are loaded before it.  */
  for (edge exit : m_loop.offered ().exits)
    for (tree value : values_leaving_by (exit))
      evaluate (value);
  for (const auto &initial : m_layout.context.initial_values)
    {
      tree value = evaluate (initial.expression);
      /* Else GCC would vectorize these, and burden the way to the original. */
      tree place = slot (initial.offset, TREE_TYPE (value));
      TREE_THIS_VOLATILE (place) = true;
      m_code.store (place, value);
    }
  for (const auto &lodger : m_layout.lodgers)
    m_code.add (gimple_build_assign (
        slot (lodger.second, TREE_TYPE (lodger.first)), lodger.first));
  static tree run = declare_external (
      DSWP_RUN_NAME,
      build_function_type_list (sizetype, ptr_type_node, ptr_type_node,
                                sizetype, ptr_type_node, NULL_TREE));
  return m_code.call (gimple_build_call (
      run, 4, build_fold_addr_expr (m_descriptor),
      build_fold_addr_expr (m_context), trips, build_fold_addr_expr (m_gate)));
}

void
pipeline_entry::release_context (const emitter &code) const
{
  code.add (gimple_build_assign (
      m_context, build_clobber (TREE_TYPE (m_context), CLOBBER_STORAGE_END)));
}

void
pipeline_entry::leave_by (const emitter &code, edge exit)
{
  for (const auto &lodger : m_layout.lodgers)
    code.add (gimple_build_assign (
        lodger.first, slot (lodger.second, TREE_TYPE (lodger.first))));
  edge join = code.jump (exit->dest);
  for (auto at = gsi_start_phis (exit->dest); !gsi_end_p (at); gsi_next (&at))
    {
      tree value = PHI_ARG_DEF_FROM_EDGE (at.phi (), exit);
      tree type = TREE_TYPE (value);
      if (virtual_operand_p (value))
        value = gimple_vop (cfun);
      else if (m_loop.offered ().defines (value))
        value = code.load (slot (m_layout.output_of (value), type), type);
      else if (m_loop.offered ().invariants.contains (value))
        value = evaluate (value);
      add_phi_arg (at.phi (), unshare_expr (value), join, UNKNOWN_LOCATION);
    }
  release_context (code);
}

void
pipeline_entry::install ()
{
  reset_debug_uses (m_loop);
  emitter &code = m_code;
  code.block = split_edge (loop_preheader_edge (m_loop.offered ().loop));
  m_original = split_edge (single_succ_edge (code.block));
  remove_edge (single_succ_edge (code.block));

  if (m_loop.twin.limit ())
    start_twin ();
  tree trips = test_trips ();
  if (has_gate ())
    test_gate (code, m_loop.has_exact_trips () ? trips : size_one_node,
               m_original);
  tree taken = call_runtime (trips);
  for (edge exit : m_loop.offered ().exits)
    leave_by (code.split_if (
                  compare (EQ_EXPR, taken,
                           size_int (m_loop.offered ().exit_number (exit))),
                  profile_probability::even ()),
              exit);
  release_context (code);
  code.jump (m_original);
}

void
install_entries (vec<pipeline_entry *> &entries)
{
  free_dominance_info (CDI_DOMINATORS);

  /* Outer loops come first, while their blocks are as they were found.  */
  for (pipeline_entry *entry : entries)
    entry->install ();
  discover_loops ();
  scev_reset ();
  mark_virtual_operands_for_renaming (cfun);
  rewrite_into_loop_closed_ssa (nullptr, TODO_update_ssa);
  mark_as_parent (cfun->decl);
  align_small_loops ();
}

}
