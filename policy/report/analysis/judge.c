/* Finding the pattern of each loop, and ruling on it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/report/analysis/findings.h"
#include <math.h>

/* A pipeline needs at most this part of its time in one recurrence.  */
constexpr double most_sequential_share = 0.75;

static bool
passes_value (const struct carried *carried)
{
  return carried->nature != NATURE_SCRATCH;
}

static bool
is_rare (const struct carried *carried)
{
  return carried->nature == NATURE_RARE;
}

static bool
is_serial (const struct carried *carried)
{
  return carried->nature == NATURE_SERIAL;
}

static bool
outlasts_pragma (const struct carried *carried)
{
  return !carried->is_cured_by_clause && !is_private (carried);
}

static bool
forbids_pragma (const struct carried *carried)
{
  return carried->is_dropped && !carried->is_cured_by_clause;
}

static bool
disproves_pragma (const struct carried *carried)
{
  return carried->is_dropped;
}

static const struct carried *
first_of (const struct carried_set *set, carried_filter *is_wanted)
{
  FOR_EACH (each, set->members, set->count)
    if (is_wanted (each))
      return each;
  return nullptr;
}

static bool
can_overlap (const struct units *units)
{
  return !units->sequential_share
         || (units->sequential_share <= most_sequential_share
             && units->other_cycles >= fewest_parallel_cycles);
}

/* Of the loop of FOUND, the part that one recurrence takes if the dependences
   that pass COUNTS hold; or 1 if that leaves too little.  */
static double
sequential_share (const struct finding *found, carried_filter *counts)
{
  struct units units = find_units (found->point, &found->carried, counts);
  const double share = can_overlap (&units) ? units.sequential_share : 1;
  units_release (&units);
  return share;
}

/* Threads wait for the recurrence, for the longest iteration, and for the last
   round of iterations.  */
static double
estimate_speedup (unsigned loop, double sequential, unsigned threads)
{
  const struct site *site = site_at (loop);
  const double trips = fmax (site->iterations / fmax (site->entries, 1), 1);
  const double part = fmax (sequential, ceil (trips / threads) / ceil (trips));
  return fmax (1, site->cycles
                      / (fmax (part * site->cycles, site->span)
                         + shared_entry_cycles * fmax (site->entries, 1)));
}

static enum pattern
pattern_of (const struct finding *found)
{
  const struct site *site = site_at (found->point);
  const enum nature worst
      = found->carried.count ? found->carried.members->nature : NATURE_SCRATCH;
  const bool is_free = worst <= NATURE_REDUCTION && !found->carried.open_exit;
  if (site->iterations <= site->entries)
    return PATTERN_NONE;
  if (!is_free && (!can_overlap (&found->units) || !found->units.other_cycles))
    return PATTERN_SERIAL;
  if (found->unwatched)
    return PATTERN_UNKNOWN;
  return !is_free                  ? PATTERN_PIPELINE
         : worst == NATURE_SCRATCH ? PATTERN_DO_ALL
                                   : PATTERN_REDUCTION;
}

static void
list_privates (struct finding *found)
{
  FOR_EACH (each, found->carried.members, found->carried.count)
    {
      bool is_new = each->is_cured_by_clause;
      FOR_EACH (known, found->privates, found->private_count)
        is_new &= *known != each->treatment;
      if (is_new)
        APPEND (found->privates, found->private_count, each->treatment);
    }
}

/* If the pragma is safe and of use on the loop of FOUND, the part of it that
   would stay sequential; or else 1.  */
static double
share_under_pragma (const struct finding *found)
{
  const struct loop_status *status = &site_at (found->point)->status;
  return status->gains_by_pragma && !status->is_vouched_for
                 && found->pattern != PATTERN_NONE && !found->unwatched
                 && !first_of (&found->carried, forbids_pragma)
             ? sequential_share (found, outlasts_pragma)
             : 1;
}

static enum ruling
ruling_on (const struct finding *found)
{
  const struct loop_status *status = &site_at (found->point)->status;
  if (share_under_pragma (found) < 1)
    return RULING_UNPROVEN;
  if (status->is_pipelined || status->is_enclosed)
    return RULING_PIPELINED;
  if (found->pattern == PATTERN_NONE || found->pattern == PATTERN_UNKNOWN)
    return RULING_UNKNOWN;
  if (!found->unwatched && first_of (&found->carried, is_rare)
      && sequential_share (found, is_serial) < 1)
    return RULING_RARE;
  if (found->pattern == PATTERN_SERIAL)
    return RULING_SERIAL;
  return first_of (&found->carried, is_shared_scratch) ? RULING_SHARED_SCRATCH
                                                       : RULING_DECLINED;
}

/* The part of the loop of FOUND that would stay sequential, if what its ruling
   names were out of the way.  */
static double
remaining_share (const struct finding *found)
{
  if (found->ruling == RULING_UNPROVEN)
    return share_under_pragma (found);
  if (found->ruling == RULING_RARE)
    return sequential_share (found, is_serial);
  if (found->pattern > PATTERN_PIPELINE
      || site_at (found->point)->status.is_enclosed)
    return 1;
  return found->pattern == PATTERN_PIPELINE ? found->units.sequential_share
                                            : 0;
}

static struct finding
judge_copy (unsigned loop, unsigned threads)
{
  struct finding found = { .point = loop,
                           .carried = find_carried (loop),
                           .unwatched = find_unwatched_call (loop) };
  found.units = find_units (loop, &found.carried, passes_value);
  found.pattern = pattern_of (&found);
  found.ruling = ruling_on (&found);
  found.blocker
      = first_of (&found.carried, found.ruling == RULING_RARE ? is_rare
                                  : found.ruling == RULING_SHARED_SCRATCH
                                      ? is_shared_scratch
                                      : passes_value);
  found.speedup = estimate_speedup (loop, remaining_share (&found), threads);
  list_privates (&found);
  if (site_at (loop)->status.is_vouched_for)
    {
      const struct carried *seen = first_of (&found.carried, disproves_pragma);
      found.disproof = seen ? &seen->fact : found.carried.leak;
    }
  return found;
}

static bool
are_copies (unsigned one, unsigned other)
{
  const struct point *first = point_at (one);
  const struct point *second = point_at (other);
  return site_at (other)->iterations && second->kind == POINT_LOOP
         && have_same_line (one, other) && first->column == second->column;
}

/* Whether the copy ONE should speak for a loop, rather than OTHER.  What is
   said must be safe for both.  */
static bool
prevails (const struct finding *one, const struct finding *other)
{
  if (one->disproof || other->disproof)
    return !other->disproof;
  if (one->pattern != other->pattern)
    return one->pattern > other->pattern;
  return site_at (one->point)->cycles > site_at (other->point)->cycles;
}

/* Whether the line that is advised for LOOP would be wrong for its COPY.  */
static bool
spoils_advice (const struct finding *copy, const struct finding *loop)
{
  FOR_EACH (each, copy->carried.members, copy->carried.count)
    {
      bool is_named = false;
      FOR_EACH (named, loop->privates, loop->private_count)
        is_named |= each->treatment
                    && !strcmp ((*named)->text, each->treatment->text);
      if (is_named ? !each->is_cured_by_clause : each->is_dropped)
        return true;
    }
  return false;
}

/* Inlining and unswitching make copies of a loop, of which FIRST is one.  */
static struct finding
judge_loop (unsigned first, unsigned threads)
{
  struct finding *copies = nullptr;
  unsigned count = 0, best = 0;
  for (unsigned loop = first; !count || loop < profile.site_count; loop++)
    if (!count || are_copies (first, loop))
      {
        APPEND (copies, count, judge_copy (loop, threads));
        best = prevails (&copies[count - 1], &copies[best]) ? count - 1 : best;
      }
  struct finding found = copies[best];
  FOR_EACH (copy, copies, count)
    {
      found.entries += site_at (copy->point)->entries;
      found.iterations += site_at (copy->point)->iterations;
      if (found.ruling == RULING_UNPROVEN && spoils_advice (copy, &found))
        found.ruling = site_at (found.point)->status.is_pipelined
                           ? RULING_PIPELINED
                           : RULING_DECLINED;
    }
  free (copies);
  return found;
}

/* The share of the loop FIRST and its later copies, which are then SEEN.  */
static double
share_of_copies (unsigned first, bool *is_seen)
{
  double share = 0;
  for (unsigned loop = first; loop < profile.site_count; loop++)
    if (are_copies (first, loop))
      {
        is_seen[loop] = true;
        /* Under recursion, they take the same time over again.  */
        share = is_recursive (loop) || (loop != first && covers (first, loop))
                    ? fmax (share, share_of (loop))
                    : share + share_of (loop);
      }
  return fmin (share, 1);
}

static int
compare_shares (const void *first, const void *second)
{
  const struct finding *one = first, *other = second;
  return one->share != other->share ? (one->share > other->share ? -1 : 1)
                                    : (one->point < other->point ? -1 : 1);
}

struct findings
judge_loops (unsigned threads, double least_share)
{
  struct findings all = { .threads = threads };
  SCOPED bool *is_seen = NEW (bool, profile.site_count);
  for (unsigned loop = 1; loop < profile.site_count; loop++)
    {
      if (is_seen[loop] || !are_copies (loop, loop))
        continue;
      const double share = share_of_copies (loop, is_seen);
      if (share < least_share && !site_at (loop)->status.is_vouched_for)
        continue;
      struct finding found = judge_loop (loop, threads);
      found.share = share;
      if (share >= least_share || found.disproof)
        APPEND (all.loops, all.loop_count, found);
    }
  SORT (all.loops, all.loop_count, compare_shares);
  return all;
}
