/* Trying the pragma on a loop, so that the report advises it only where the
   plugin would act on it, and knows which dependences it would drop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/profile/pragma-trials.h"
#include "plugin/analysis/scope.h"
#include "plugin/directives/marks.h"
#include "plugin/planning/decision.h"
#include "plugin/remarks/remarks.h"
#include "plugin/support/words.h"

namespace dswp
{

namespace
{

/* How often the largest variable is taken out of a private clause that fails.
 */
constexpr unsigned most_retries = 4;

/* A loop, analysed as if it had the pragma with the variables NAMED.  */
struct trial
{
  trial (class loop *loop, const std::vector<tree> &named)
  {
    const assumed_pragma pragma (loop, named);
    decided = decide_loop (loop);
    std::ranges::set_difference (pragma.ordered, pragma.trusted,
                                 std::inserter (kept, kept.end ()));
    if (decided.graph)
      accesses = decided.graph->accesses;
    else if (decided.facts)
      for (const access &made : decided.facts->accesses)
        accesses.push_back ({ made });
  }

  loop_decision decided = {};
  std::vector<graph_access> accesses;
  /* The roots of accesses whose dependences on each other all remain.  */
  std::set<tree> kept;
};

/* Whether a pragma on LOOP could name VARIABLE.  */
bool
is_in_scope (class loop *loop, tree variable)
{
  const char *own_file = LOCATION_FILE (location_of (loop));
  return !is_global_var (variable) || !in_lto_p
         || (own_file && DECL_SOURCE_FILE (variable)
             && !strcmp (own_file, DECL_SOURCE_FILE (variable)));
}

/* The variables that the loop of BARE writes and a clause could name, smallest
   first.  */
std::vector<tree>
nameable_variables (const trial &bare)
{
  std::vector<tree> found;
  for (const graph_access &made : bare.accesses)
    if (made.is_write && made.variable () && !made.is_private
        && !std::ranges::contains (found, made.root) && DECL_NAME (made.root)
        && !DECL_ARTIFICIAL (made.root)
        && tree_fits_shwi_p (DECL_SIZE_UNIT (made.root))
        && is_in_scope (bare.decided.loop, made.root)
        && can_be_private (bare.decided.facts->body, made.root))
      found.push_back (made.root);
  std::ranges::stable_sort (
      found, {},
      [] (tree variable) { return tree_to_shwi (DECL_SIZE_UNIT (variable)); });
  return found;
}

/* Shorten NAMED until LOOP is pipelined with that clause, and return it so; or
   leave NAMED empty.  */
std::optional<loop_decision>
try_clause (class loop *loop, std::vector<tree> &named)
{
  for (unsigned retry = 0; !named.empty () && retry <= most_retries;
       retry++, named.pop_back ())
    if (const trial attempt (loop, named); attempt.decided.is_chosen ())
      return attempt.decided;
  named.clear ();
  return {};
}

void
add_treatments (description &function, class loop *loop, const trial &bare,
                const std::vector<tree> &nameable)
{
  hash_set<tree> seen;
  for (const graph_access &made : bare.accesses)
    {
      tree root = made.root;
      if (!root || made.where != realm::memory || seen.add (root))
        continue;
      const location_t place
          = made.variable () ? DECL_SOURCE_LOCATION (root) : UNKNOWN_LOCATION;
      const treatment found
          = { function.point_of (loop),
              function.object_of (root),
              bare.kept.contains (root),
              made.is_private,
              made.variable () && is_named_private (loop, root),
              std::ranges::contains (nameable, root),
              made.variable () && is_global_var (root)
                  && !DECL_THREAD_LOCAL_P (root),
              function.spelling_of (root),
              function.file_of (place),
              unsigned (LOCATION_LINE (place)) };
      if (found.is_kept || found.is_private || found.is_named
          || found.can_be_named)
        function.treatments.safe_push (found);
    }
}

void
try_pragma (description &function, class loop *loop, loop_status *found)
{
  const trial bare (loop, {});
  std::vector<tree> named = nameable_variables (bare);
  const std::optional<loop_decision> with_clause = try_clause (loop, named);
  found->takes_pragma = with_clause || bare.decided.is_chosen ();
  add_treatments (function, loop, bare, named);
  if (!found->takes_pragma)
    found->obstacle = function.keep (bare.decided.plan.error ().reason);
  else if (const loop_decision plain = decide_loop (loop); !plain.scales ())
    found->gains_by_pragma = !plain.is_chosen () || bare.decided.scales ()
                             || (with_clause && with_clause->scales ());
}

}

void
add_statuses (description &function, std::span<const loop_decision> planned)
{
  for (class loop *loop : loops_list (cfun, 0))
    {
      const loop_decision &decided
          = *std::ranges::find (planned, loop, &loop_decision::loop);
      loop_status found
          = *static_cast<const loop_status *> (loop_status_record.defaults);
      found.point = function.point_of (loop);
      found.is_vouched_for = is_vouched_for (loop);
      found.is_enclosed = decided.is_enclosed;
      found.is_pipelined = decided.is_chosen ();
      if (!found.is_enclosed)
        found.remark
            = function.keep (decided.plan ? describe_plan (**decided.plan)
                                          : decided.plan.error ().reason);
      if (!found.is_enclosed || found.is_vouched_for)
        try_pragma (function, loop, &found);
      function.statuses.safe_push (found);
    }
}

}
