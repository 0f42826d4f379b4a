/* Changing the original function.  The loop itself stays as it is; after the
   runtime has run it, control joins its exits.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/outline/entry.h"
#include "plugin/codegen/emitter.h"
#include "plugin/codegen/function.h"
#include "plugin/codegen/gating.h"
#include "plugin/support/options.h"

namespace dswp
{
namespace
{

class loop_entry
{
public:
  explicit loop_entry (outlined_loop &outlined);

  /* This leaves loops, dominators and virtual operands stale.  */
  void install ();

private:
  tree evaluate (tree expression);
  void decline_if (tree condition, profile_probability odds
                                   = profile_probability::unlikely ());
  tree test_trips ();
  void test_gate (emitter &code, tree weight, basic_block away) const;
  void start_twin ();
  tree call_runtime (tree trips);
  void leave_by (const emitter &code, edge exit);
  void release_context (const emitter &code) const
  {
    code.add (
        gimple_build_assign (m_context, build_clobber (TREE_TYPE (m_context),
                                                       CLOBBER_STORAGE_END)));
  }
  tree slot (unsigned offset, tree type) const
  {
    return memory_at (build_fold_addr_expr (m_context), offset,
                      storage_type (type));
  }

  outlined_loop &m_outlined;
  const loop_plan &m_plan;
  const loop_facts &m_loop;
  /* The word by which the runtime turns entries away.  */
  const tree m_gate = make_static ("dswp_gate", sizetype);
  const tree m_context;
  /* The block in front of the original loop.  */
  basic_block m_original = nullptr;
  /* The way to the runtime, and the invariants that have been loaded on it. */
  emitter m_code;
  std::map<tree, tree> m_invariants;
};

/* The values of BODY no longer reach all that follows it.  */
void
reset_debug_uses (const loop_body &body)
{
  imm_use_iterator uses;
  gimple *user;
  for (gimple *statement : body.statements)
    if (tree value = gimple_get_lhs (statement); definition_of (value))
      FOR_EACH_IMM_USE_STMT (user, uses, value)
        if (gimple_debug_bind_p (user) && !is_inside (body.loop, user))
          {
            gimple_debug_bind_reset_value (user);
            update_stmt (user);
          }
}

/* Aligning a frame costs each call of its function, so only threads get that.
 */
loop_entry::loop_entry (outlined_loop &outlined)
    : m_outlined (outlined), m_plan (outlined.plan), m_loop (m_plan.loop),
      m_context (create_tmp_var (
          build_array_type_nelts (
              sizetype, MAX (outlined.context.size / word_bytes (), 1)),
          "dswp_context")),
      m_code (nullptr, outlined.location)
{
  TREE_ADDRESSABLE (m_context) = true;
  if (m_plan.strategy != DSWP_PREFETCH_ONLY)
    SET_DECL_ALIGN (m_context, size_t (context_alignment) * BITS_PER_UNIT);
  if (!gate_is_shared ())
    set_decl_tls_model (m_gate, TLS_MODEL_LOCAL_EXEC);
  publish (m_gate);
}

/* EXPRESSION, with the invariants in it loaded here.  */
tree
loop_entry::evaluate (tree expression)
{
  return rewrite (
      expression,
      [&] (tree part)
        {
          if (TREE_CODE (part) == MEM_REF)
            MR_DEPENDENCE_CLIQUE (part) = MR_DEPENDENCE_BASE (part) = 0;
          if (TREE_CODE (part) == SSA_NAME
              && !m_loop.body.invariants.contains (part)
              && ssa_undefined_value_p (part, false))
            return build_zero_cst (TREE_TYPE (part));
          for (const invariant &known : m_loop.invariants.found)
            if (gimple_get_lhs (known.statement) == part
                && !m_invariants.contains (part))
              {
                for (tree condition : known.conditions)
                  decline_if (invert_truthvalue (condition));
                tree safe_if = evaluate (known.safe_if),
                     value
                     = fold_convert (TREE_TYPE (part), evaluate (known.value));
                m_invariants[part] = m_code.value_if (safe_if, value);
              }
          return m_invariants.contains (part) ? m_invariants[part] : NULL_TREE;
        });
}

void
loop_entry::decline_if (tree condition, profile_probability odds)
{
  if (integer_zerop (condition))
    return;
  condition = evaluate (condition);
  m_code.split_if (condition, odds).jump (m_original);
}

/* Return the number of trips, and decline if it is small or unsure.  */
tree
loop_entry::test_trips ()
{
  const trip_count &count = m_loop.offered_count ();
  if (!count.exit)
    return build_all_ones_cst (sizetype);
  tree last_index = evaluate (count.last_index),
       trips = m_code.value (plus (last_index, size_one_node));
  decline_if (fold_build2 (LT_EXPR, boolean_type_node, trips,
                           size_int (m_plan.fewest_trips)),
              profile_probability::likely ());
  decline_if (count.at_once);
  decline_if (invert_truthvalue (count.assumption));
  return trips;
}

/* Go from CODE to AWAY unless the gate lets an entry of WEIGHT through.  */
void
loop_entry::test_gate (emitter &code, tree weight, basic_block away) const
{
  if (options.force || m_plan.strategy == DSWP_FIXED_BLOCKS)
    return;
  tree gate = code.load (m_gate, sizetype);
  if (gate_is_shared ())
    code.split_if (compare (EQ_EXPR, gate, build_all_ones_cst (sizetype)),
                   profile_probability::unlikely ())
        .jump (away);
  const emitter turned_away = code.split_if (
      compare (LT_EXPR, weight, gate), profile_probability::very_likely ());
  turned_away.store (m_gate, minus (gate, weight));
  turned_away.jump (away);
}

/* A twin comes back to its loop after each subtree that it has left to the
   original.  Once the runtime has declined a walk, or yielded it, it is not
   asked again; and one that the gate turns away does not begin.  */
void
loop_entry::start_twin ()
{
  m_loop.twin.turn_on (twin_lowest_limit);
  basic_block round = split_edge (m_loop.twin.way (false));
  emitter top (nullptr, m_outlined.location);
  basic_block next = top.open (m_loop.twin.way (true));
  test_gate (top, size_one_node, round);

  tree is_declined = create_tmp_var (integer_type_node, "dswp_declined");
  TREE_ADDRESSABLE (is_declined) = true;
  top.store (is_declined, integer_zero_node);
  top.jump (next);
  decline_if (is_declined, profile_probability::even ());
  emitter (m_original, m_outlined.location)
      .store (is_declined, integer_one_node);
  if (m_plan.yields ())
    m_code.store (is_declined, integer_one_node);
}

tree
loop_entry::call_runtime (tree trips)
{
  if (m_outlined.fusing)
    decline_if (m_outlined.fusing->veto_test ());
  for (tree condition : m_loop.invariants.conditions)
    decline_if (invert_truthvalue (condition));
  for (const invariant &known : m_loop.invariants.found)
    if (!known.conditions.empty ())
      evaluate (gimple_get_lhs (known.statement));
  /* Invariants that are wanted after the loop are loaded before it.  */
  for (edge exit : m_loop.offered ().exits)
    for (tree value : values_leaving_by (exit))
      evaluate (value);
  for (const auto &[offset, expression] : m_outlined.context.initial_values)
    {
      tree value = evaluate (expression),
           place = slot (offset, TREE_TYPE (value));
      /* Else GCC would vectorize these, and burden the way to the original. */
      TREE_THIS_VOLATILE (place) = true;
      m_code.store (place, value);
    }
  for (const auto &[variable, stage, offset] : m_plan.state_variables)
    m_code.add (
        gimple_build_assign (slot (offset, TREE_TYPE (variable)), variable));
  return m_code.call (DSWP_RUN_NAME, sizetype,
                      { build_fold_addr_expr (m_outlined.descriptor),
                        build_fold_addr_expr (m_context), trips,
                        build_fold_addr_expr (m_gate) });
}

void
loop_entry::leave_by (const emitter &code, edge exit)
{
  for (const auto &[variable, stage, offset] : m_plan.state_variables)
    code.add (
        gimple_build_assign (variable, slot (offset, TREE_TYPE (variable))));
  edge join = code.jump (exit->dest);
  for (auto at = gsi_start_phis (exit->dest); !gsi_end_p (at); gsi_next (&at))
    {
      tree value = PHI_ARG_DEF_FROM_EDGE (at.phi (), exit),
           type = TREE_TYPE (value);
      if (virtual_operand_p (value))
        value = gimple_vop (cfun);
      else if (m_loop.offered ().defines (value))
        value = code.load (slot (m_outlined.output_of (value), type), type);
      else if (m_loop.offered ().invariants.contains (value))
        value = evaluate (value);
      add_phi_arg (at.phi (), unshare_expr (value), join, UNKNOWN_LOCATION);
    }
  release_context (code);
}

void
loop_entry::install ()
{
  const loop_body &offered = m_loop.offered ();
  reset_debug_uses (offered);
  m_original = m_code.open (loop_preheader_edge (offered.loop));
  if (m_loop.twin.limit ())
    start_twin ();
  tree trips = test_trips ();
  test_gate (m_code, m_loop.has_exact_trips () ? trips : size_one_node,
             m_original);
  tree taken = call_runtime (trips);
  for (edge exit : offered.exits)
    leave_by (m_code.split_if (compare (EQ_EXPR, taken,
                                        size_int (offered.exit_number (exit))),
                               profile_probability::even ()),
              exit);
  release_context (m_code);
  m_code.jump (m_original);
}

}

void
install_entries (std::deque<outlined_loop> &loops)
{
  free_dominance_info (CDI_DOMINATORS);
  /* Outer loops come first, while their blocks are as they were found.  */
  for (outlined_loop &each : loops)
    loop_entry (each).install ();
  discover_loops ();
  scev_reset ();
  mark_virtual_operands_for_renaming (cfun);
  rewrite_into_loop_closed_ssa (nullptr, TODO_update_ssa);
  mark_as_parent (cfun->decl);
  align_small_loops ();
}

}
