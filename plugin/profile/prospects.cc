/* Trying the pragma on a loop, so that the report advises it only where the
   plugin would act on it, and knows which dependences it would drop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/profile/prospects.h"
#include "plugin/choice/choice.h"
#include "plugin/directives/marks.h"
#include "plugin/graph/trust.h"
#include "plugin/report/remarks.h"
#include "plugin/report/words.h"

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
  trial (class loop *cycle, const vec<tree> &named)
  {
    assumed_pragma pragma (cycle, named);
    loop = choose_analysis (cycle);
    for (tree root : pragma.ordered)
      if (!pragma.trusted.contains (root))
        kept.safe_push (root);
  }

  candidate_pointer loop;
  /* The roots of accesses whose dependences on each other all remain.  */
  auto_vec<tree> kept;
};

int
compare_sizes (const void *one, const void *other)
{
  return tree_int_cst_compare (
      DECL_SIZE_UNIT (*static_cast<const tree *> (one)),
      DECL_SIZE_UNIT (*static_cast<const tree *> (other)));
}

/* Whether a pragma on LOOP could name VARIABLE.  */
bool
is_in_scope (const candidate &loop, tree variable)
{
  const char *own_file = LOCATION_FILE (loop.location);
  return !is_global_var (variable) || !in_lto_p
         || (own_file && DECL_SOURCE_FILE (variable)
             && !strcmp (own_file, DECL_SOURCE_FILE (variable)));
}

/* The variables that LOOP writes and a clause could name, smallest first.  */
auto_vec<tree>
nameable_variables (const candidate &loop)
{
  auto_vec<tree> found;
  for (const access &made : loop.accesses)
    if (made.made.is_write && made.root && VAR_P (made.root)
        && !made.is_private && !found.contains (made.root)
        && DECL_NAME (made.root) && !DECL_ARTIFICIAL (made.root)
        && tree_fits_shwi_p (DECL_SIZE_UNIT (made.root))
        && is_in_scope (loop, made.root)
        && can_be_private (loop.body, made.root))
      found.safe_push (made.root);
  found.qsort (compare_sizes);
  return found;
}

/* Shorten NAMED until CYCLE is pipelined with that clause, and return it so;
   or leave NAMED empty.  */
candidate_pointer
try_clause (class loop *cycle, vec<tree> &named)
{
  for (unsigned retry = 0; !named.is_empty () && retry <= most_retries;
       retry++, named.pop ())
    {
      trial attempt (cycle, named);
      if (is_chosen (*attempt.loop))
        return std::move (attempt.loop);
    }
  named.truncate (0);
  return nullptr;
}

void
add_treatments (description &function, class loop *cycle, const trial &bare,
                const vec<tree> &nameable)
{
  hash_set<tree> seen;
  for (const access &made : bare.loop->accesses)
    {
      tree root = made.root;
      if (!root || made.made.where != realm::memory || seen.add (root))
        continue;
      const bool is_variable = VAR_P (root);
      const location_t place
          = is_variable ? DECL_SOURCE_LOCATION (root) : UNKNOWN_LOCATION;
      const treatment found = { function.point_of (cycle),
                                function.object_of (root),
                                bare.kept.contains (root),
                                made.is_private,
                                is_variable && is_named_private (cycle, root),
                                nameable.contains (root),
                                is_variable && is_global_var (root)
                                    && !DECL_THREAD_LOCAL_P (root),
                                function.spelling_of (root),
                                function.file_of (place),
                                unsigned (LOCATION_LINE (place)) };
      if (found.is_kept || found.is_private || found.is_named
          || found.can_be_named)
        function.treatments.safe_push (found);
    }
}

bool
scales (const candidate *loop)
{
  return loop && is_chosen (*loop) && plan_scales (&loop->plan);
}

void
try_pragma (description &function, class loop *cycle, loop_status *found)
{
  const trial bare (cycle, vNULL);
  auto_vec<tree> named = nameable_variables (*bare.loop);
  const candidate_pointer with_clause = try_clause (cycle, named);
  found->takes_pragma = with_clause || is_chosen (*bare.loop);
  add_treatments (function, cycle, bare, named);
  if (!found->takes_pragma)
    {
      found->obstacle = function.keep (bare.loop->refusal);
      return;
    }
  const candidate_pointer plain = choose_analysis (cycle);
  found->gains_by_pragma
      = !is_chosen (*plain)
        || (!scales (plain.get ())
            && (scales (bare.loop.get ()) || scales (with_clause.get ())));
}

}

void
add_prospects (description &function, const vec<candidate *> &planned)
{
  for (class loop *cycle : loops_list (cfun, 0))
    {
      loop_status found
          = *static_cast<const loop_status *> (loop_status_record.defaults);
      found.point = function.point_of (cycle);
      found.is_vouched_for = is_vouched_for (cycle);
      found.is_enclosed = true;
      for (const candidate *loop : planned)
        if (loop->offered ().loop == cycle)
          {
            found.is_enclosed = false;
            found.is_pipelined = is_chosen (*loop);
            found.remark = function.keep (
                is_chosen (*loop) ? describe_plan (*loop) : loop->refusal);
          }
      if (!found.is_enclosed || found.is_vouched_for)
        try_pragma (function, cycle, &found);
      function.prospects.safe_push (found);
    }
}

}
