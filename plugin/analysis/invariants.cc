/* Invariant loads.  GCC leaves one in a loop if it might not be reached, or if
   a call or a store of characters might change it; then nothing that depends
   on it looks affine.  For the time of the analysis, such a statement claims
   to be in the preheader.  It does not move, and the original loop is
   unchanged.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/invariants.h"
#include "plugin/analysis/behaviour.h"
#include "plugin/analysis/counting.h"
#include "plugin/analysis/execution.h"
#include "plugin/graph/trust.h"

namespace dswp
{

namespace
{

/* The most invariants in a loop, and values that meet in a web of phis.  */
constexpr unsigned most_invariants = 64;
constexpr unsigned most_arguments = 16;

bool
is_address_part (tree value)
{
  return TREE_CODE (value) == SSA_NAME
         && (INTEGRAL_TYPE_P (TREE_TYPE (value))
             || POINTER_TYPE_P (TREE_TYPE (value)));
}

/* Gather in LEAVES the values that reach PHI through phis in BODY.  */
bool
collect_arguments (const loop_body &body, gphi *phi, vec<tree> *leaves)
{
  auto_vec<gimple *> web;
  web.safe_push (phi);
  for (unsigned next = 0; next < web.length (); next++)
    for (unsigned index = 0; index < gimple_phi_num_args (web[next]); index++)
      {
        tree value = gimple_phi_arg_def (web[next], index);
        if (!body.defines (value) || !is_a<gphi *> (SSA_NAME_DEF_STMT (value)))
          leaves->safe_push (value);
        else if (!web.contains (SSA_NAME_DEF_STMT (value)))
          web.safe_push (SSA_NAME_DEF_STMT (value));
        if (web.length () + leaves->length () > most_arguments)
          return false;
      }
  return true;
}

}

invariant_scope::invariant_scope (loop_body &body, boldness attitude,
                                  vec<invariant> *found, vec<tree> *equalities)
    : m_body (body), m_attitude (attitude), m_found (*found),
      m_equalities (*equalities)
{
  for (bool changed = true; std::exchange (changed, false);)
    for (basic_block block : body.blocks)
      for (gimple *statement : statements_of (block))
        if (gimple_bb (statement) == block && !m_is_opaque
            && m_found.length () < most_invariants)
          changed |= is_a<gphi *> (statement)
                         ? try_phi (as_a<gphi *> (statement))
                         : try_load (statement);
  save_bounds ();
}

void
invariant_scope::add_arithmetic ()
{
  for (basic_block block : m_body.blocks)
    for (gimple *statement : statements_of (block))
      {
        tree value = gimple_get_lhs (statement);
        if (!m_body.is_inner (block) && gimple_bb (statement) == block && value
            && TREE_CODE (value) == SSA_NAME && hoist (m_body.loop, &value))
          displace ({ statement, block, value, boolean_true_node, false });
      }
  save_bounds ();
}

/* Start afresh, now that there are new invariants.  */
void
invariant_scope::save_bounds ()
{
  if (m_found.is_empty ())
    return;
  m_bounds.truncate (0);
  for (class loop *loop : loops_list (cfun, LI_INCLUDE_ROOT, m_body.loop))
    m_bounds.safe_push ({ loop,
                          { loop->any_upper_bound,
                            loop->any_likely_upper_bound, loop->any_estimate },
                          { loop->nb_iterations_upper_bound,
                            loop->nb_iterations_likely_upper_bound,
                            loop->nb_iterations_estimate } });
  forget_analyses ();
}

invariant_scope::~invariant_scope ()
{
  for (const invariant &each : m_found)
    gimple_set_bb (each.statement, each.block);
  for (const bounds &saved : m_bounds)
    {
      saved.loop->any_upper_bound = saved.any[0];
      saved.loop->any_likely_upper_bound = saved.any[1];
      saved.loop->any_estimate = saved.any[2];
      saved.loop->nb_iterations_upper_bound = saved.value[0];
      saved.loop->nb_iterations_likely_upper_bound = saved.value[1];
      saved.loop->nb_iterations_estimate = saved.value[2];
    }
  if (!m_found.is_empty ())
    forget_analyses ();
}

void
invariant_scope::forget_analyses ()
{
  for (const bounds &saved : m_bounds)
    {
      free_numbers_of_iterations_estimates (saved.loop);
      saved.loop->nb_iterations = NULL_TREE;
    }
  scev_reset_htab ();
  forget_counts ();
}

/* Return false if some statement's stores are unknown.  */
bool
invariant_scope::find_stores ()
{
  if (std::exchange (m_has_stores, true))
    return !m_is_opaque;
  for (basic_block block : m_body.blocks)
    for (gimple *statement : statements_of (block))
      {
        behaviour does;
        if ((gimple_vdef (statement) || is_gimple_call (statement))
            && !examine (statement, &does))
          m_is_opaque = true;
        m_sets_errno |= does.flags & NODE_SETS_ERRNO;
        for (const touch &made : does.touches)
          if (made.is_write)
            m_stores.safe_push (access (m_body, statement, NO_INDEX, made));
      }
  return !m_is_opaque;
}

void
invariant_scope::displace (invariant found)
{
  m_found.safe_push (found);
  m_body.invariants.add (gimple_get_lhs (found.statement));
  gimple_set_bb (found.statement, loop_preheader_edge (m_body.loop)->src);
}

bool
invariant_scope::rests_on_doubt (tree expression) const
{
  for (const invariant &known : m_found)
    if (simplify_replace_tree (expression, gimple_get_lhs (known.statement),
                               error_mark_node, nullptr, nullptr, false)
            != expression
        && (known.is_doubtful || rests_on_doubt (known.value)
            || rests_on_doubt (known.safe_if)))
      return true;
  return false;
}

/* Invariants are loaded before the guard has run.  So a load that may fault
   must be just what the first iteration does.  */
bool
invariant_scope::precedes_stores (gimple *load) const
{
  for (const access &store : m_stores)
    if (!stmt_dominates_stmt_p (load, store.statement))
      return false;
  return true;
}

bool
invariant_scope::try_load (gimple *load)
{
  if (!gimple_assign_load_p (load) || gimple_has_volatile_ops (load)
      || !is_address_part (gimple_assign_lhs (load)))
    return false;
  tree original = gimple_assign_rhs1 (load), reference = original;
  behaviour does;
  if (!hoist_operands (m_body.loop, &reference) || !examine (load, &does)
      || !find_stores ())
    return false;
  tree safe_if = does.flags & NODE_MAY_TRAP
                     ? execution_condition (m_body.loop, gimple_bb (load),
                                            repetition::at_least_once)
                     : boolean_true_node;
  if (!safe_if
      || ((does.flags & NODE_MAY_TRAP)
          && (rests_on_doubt (reference) || rests_on_doubt (safe_if))
          && !precedes_stores (load)))
    return false;

  const access reader (m_body, load, NO_INDEX, direct_touch (original, false));
  if (m_sets_errno && reader.may_be_errno ())
    return false;
  bool is_doubtful = false;
  for (const access &store : m_stores)
    if (find_overlap (store, reader) == overlap::possible
        && !is_trusted_invariant (m_body, reader, store))
      {
        if (store.root == reader.root || !store.made.has_extent
            || !reader.made.has_extent)
          return false;
        is_doubtful = true;
      }
  has_doubts |= is_doubtful;
  if (is_doubtful && m_attitude == boldness::cautious)
    return false;
  displace ({ load, gimple_bb (load), reference, safe_if, is_doubtful });
  return true;
}

/* VALUE, with each invariant replaced by what it is.  */
tree
invariant_scope::in_terms_of_memory (tree value) const
{
  for (unsigned index = m_found.length (); index--;)
    value = simplify_replace_tree (
        value, gimple_get_lhs (m_found[index].statement), m_found[index].value,
        nullptr, nullptr, false);
  return value;
}

/* Redundancy elimination joins the loads of one place with phis.  Their web is
   invariant if what enters it from before the loop is the same too.  */
bool
invariant_scope::try_phi (gphi *phi)
{
  auto_vec<tree> leaves, others;
  if (m_found.is_empty () || gimple_phi_num_args (phi) < 2
      || !is_address_part (gimple_phi_result (phi))
      || !collect_arguments (m_body, phi, &leaves))
    return false;
  tree value = NULL_TREE;
  for (tree leaf : leaves)
    {
      const bool is_from_before
          = !m_body.defines (leaf) && !m_body.invariants.contains (leaf);
      if (!hoist (m_body.loop, &leaf)
          || (is_from_before && TREE_CODE (leaf) != SSA_NAME))
        return false;
      if (is_from_before)
        others.safe_push (leaf);
      else if (!value)
        value = leaf;
      else if (!are_same (in_terms_of_memory (leaf),
                          in_terms_of_memory (value)))
        return false;
    }
  tree name = SSA_NAME_IDENTIFIER (gimple_phi_result (phi));
  if (!value
      || (!others.is_empty () && !(name && id_equal (name, "prephitmp"))))
    return false;
  for (tree leaf : leaves)
    if (hoist (m_body.loop, &leaf) && !are_same (leaf, value))
      m_equalities.safe_push (build2 (EQ_EXPR, boolean_type_node, leaf,
                                      fold_convert (TREE_TYPE (leaf), value)));
  displace ({ phi, gimple_bb (phi), value, boolean_true_node, false });
  return true;
}

}
