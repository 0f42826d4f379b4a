/* Invariant loads.  GCC leaves one in a loop if it might not be reached, or if
   a call or a store of characters might change it; then nothing that depends
   on it looks affine.  The original loop keeps it, and stages get its value on
   entry.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/invariants.h"
#include "plugin/analysis/access.h"
#include "plugin/analysis/behaviour.h"
#include "plugin/analysis/execution.h"
#include "plugin/analysis/scope.h"
#include "plugin/directives/marks.h"

namespace dswp
{
namespace
{

/* The most invariants in a loop, and values that meet in a web of phis.  */
constexpr unsigned most_invariants = 64;
constexpr unsigned most_arguments = 16;

class invariant_finder
{
public:
  invariant_finder (loop_body &body, bool is_bold)
      : m_body (body), m_is_bold (is_bold)
  {
  }

  std::optional<invariant> try_load (gimple *load);
  std::optional<invariant> try_phi (gphi *phi);

  loop_invariants result;

private:
  bool rests_on_doubt (tree expression) const;
  bool is_ruled_out (const access &load, const access &store) const;
  tree in_terms_of_memory (tree value) const;

  loop_body &m_body;
  const bool m_is_bold;
  /* Found when first needed.  */
  std::optional<loop_stores> m_stores;
};

/* Gather in LEAVES the values that reach PHI through phis in BODY.  */
bool
collect_arguments (const loop_body &body, gphi *phi, vec<tree> *leaves)
{
  std::vector<gimple *> web = { phi };
  for (unsigned next = 0; next < web.size (); next++)
    for (tree value : operands_of (web[next]))
      {
        if (!body.defines (value) || !definition_of<gphi> (value))
          leaves->safe_push (value);
        else if (!std::ranges::contains (web, definition_of (value)))
          web.push_back (definition_of (value));
        if (web.size () + leaves->length () > most_arguments)
          return false;
      }
  return true;
}

bool
invariant_finder::rests_on_doubt (tree expression) const
{
  const auto_vec<tree> names = names_in (expression);
  return std::ranges::any_of (
      result.found,
      [&] (const invariant &known)
        {
          return names.contains (gimple_get_lhs (known.statement))
                 && (known.is_doubtful || rests_on_doubt (known.value)
                     || rests_on_doubt (known.safe_if));
        });
}

/* Whether STORE could change what LOAD reads only by a dependence that the
   user has vouched against.  */
bool
invariant_finder::is_ruled_out (const access &load, const access &store) const
{
  return is_vouched_for (m_body.loop) && store.root != load.root
         && !(load.variable ()
              && (is_named_private (m_body.loop, load.root)
                  || is_scoped_to_iteration (m_body, load.root)))
         && dominated_by_p (CDI_DOMINATORS, m_body.loop->latch,
                            gimple_bb (load.statement));
}

std::optional<invariant>
invariant_finder::try_load (gimple *load)
{
  if (!gimple_assign_load_p (load) || gimple_has_volatile_ops (load))
    return {};
  tree reference = gimple_assign_rhs1 (load);
  behaviour does;
  if (!m_body.hoist_operands (m_body.loop, &reference)
      || !examine (load, &does))
    return {};
  if (!m_stores)
    m_stores.emplace (m_body);
  if (!m_stores->are_known)
    return {};

  /* Invariants are loaded before the guard has run.  So a load that may fault
     must be just what the first iteration does.  */
  const bool may_trap = does.flags & NODE_MAY_TRAP;
  tree safe_if
      = may_trap ? execution_condition (m_body, m_body.loop, gimple_bb (load),
                                        repetition::at_least_once)
                 : boolean_true_node;
  const auto follows = [&] (const access &store)
    { return stmt_dominates_stmt_p (load, store.statement); };
  if (!safe_if
      || (may_trap && (rests_on_doubt (reference) || rests_on_doubt (safe_if))
          && !std::ranges::all_of (m_stores->all, follows)))
    return {};

  const access reader (m_body, load, NO_INDEX,
                       direct_touch (gimple_assign_rhs1 (load), false));
  if (m_stores->set_errno && reader.may_be_errno ())
    return {};
  bool is_doubtful = false;
  for (const access &store : m_stores->all)
    if (find_overlap (store, reader) == overlap::possible
        && !is_ruled_out (reader, store))
      {
        if (store.root == reader.root || !store.has_extent
            || !reader.has_extent)
          return {};
        is_doubtful = true;
      }
  result.has_doubts |= is_doubtful;
  if (is_doubtful && !m_is_bold)
    return {};
  return invariant{ load, reference, safe_if, is_doubtful };
}

/* VALUE, with each invariant replaced by what it is.  */
tree
invariant_finder::in_terms_of_memory (tree value) const
{
  for (const invariant &known : result.found | std::views::reverse)
    value = simplify_replace_tree (value, gimple_get_lhs (known.statement),
                                   known.value, nullptr, nullptr, false);
  return value;
}

/* Redundancy elimination joins the loads of one place with phis.  Their web is
   invariant if what enters it from before the loop is the same too, which the
   entry checks.  For a variable of the source that would seldom hold.  */
std::optional<invariant>
invariant_finder::try_phi (gphi *phi)
{
  auto_vec<tree> leaves;
  if (result.found.empty () || gimple_phi_num_args (phi) < 2
      || !collect_arguments (m_body, phi, &leaves))
    return {};
  tree value = NULL_TREE;
  for (tree &leaf : leaves)
    {
      const bool is_from_before
          = !is_inside (m_body.loop, definition_of (leaf));
      if (!m_body.hoist (m_body.loop, &leaf)
          || (is_from_before
                  ? TREE_CODE (leaf) != SSA_NAME
                        || !is_temporary_name (gimple_phi_result (phi))
                  : value
                        && !are_same (in_terms_of_memory (leaf),
                                      in_terms_of_memory (value))))
        return {};
      value = value || is_from_before ? value : leaf;
    }
  if (!value)
    return {};
  invariant found = { phi, value, boolean_true_node, false };
  for (tree leaf : leaves)
    if (!are_same (leaf, value))
      found.conditions.push_back (
          build2 (EQ_EXPR, boolean_type_node, leaf,
                  fold_convert (TREE_TYPE (leaf), value)));
  return found;
}

}

loop_invariants
find_invariants (loop_body &body, bool is_bold)
{
  invariant_finder finder (body, is_bold);
  for (bool changed = true; std::exchange (changed, false);)
    for (gimple *statement : body.statements)
      if (tree name = gimple_get_lhs (statement);
          name && body.defines (name)
          && (INTEGRAL_TYPE_P (TREE_TYPE (name))
              || POINTER_TYPE_P (TREE_TYPE (name)))
          && body.invariants.size () < most_invariants)
        if (const auto found = is_a<gphi *> (statement)
                                   ? finder.try_phi (as_a<gphi *> (statement))
                                   : finder.try_load (statement))
          {
            finder.result.found.push_back (*found);
            changed = body.invariants.insert (name).second;
          }
  return std::move (finder.result);
}

void
add_invariant_arithmetic (loop_body &body, loop_invariants &invariants)
{
  for (gimple *statement : body.statements)
    if (tree value = gimple_get_lhs (statement);
        value && body.defines (value) && !body.is_inner (gimple_bb (statement))
        && body.hoist (body.loop, &value))
      {
        invariants.found.push_back (
            { statement, value, boolean_true_node, false });
        body.invariants.insert (gimple_get_lhs (statement));
      }
}

}
