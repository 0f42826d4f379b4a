/* Questions about a profile: what ran in what.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/report/analysis/profile.h"
#include <math.h>

struct profile profile;

const char *
phrase (const char *pattern, ...)
{
  static char **kept;
  static size_t count;
  va_list arguments;
  va_start (arguments, pattern);
  APPEND (kept, count, vformat_text (pattern, arguments));
  va_end (arguments);
  return kept[count - 1];
}

bool
have_same_line (unsigned one, unsigned other)
{
  return is_at (one, point_at (other)->file, point_at (other)->line);
}

static bool
is_dependence (const struct fact *fact)
{
  return fact->relation < DSWP_CALLS;
}

/* Facts with one owner come together, and equal ones side by side.  */
static int
compare_facts (const void *first, const void *second)
{
  const struct fact *one = first, *other = second;
  if (is_dependence (one) != is_dependence (other))
    return is_dependence (one) ? -1 : 1;
  if (one->region != other->region)
    return one->region < other->region ? -1 : 1;
  return memcmp (one, other, offsetof (struct fact, count));
}

void
index_facts (void)
{
  SORT (profile.facts, profile.fact_count, compare_facts);
  struct fact *last = nullptr;
  FOR_EACH (fact, profile.facts, profile.fact_count)
    if (last && compare_facts (last, fact) == 0)
      {
        last->count += fact->count;
        last->iterations += fact->iterations;
      }
    else
      *(last = last ? last + 1 : profile.facts) = *fact;
  profile.fact_count = last ? last + 1 - profile.facts : 0;
  FOR_EACH (fact, profile.facts, profile.fact_count)
    {
      struct site *region = site_at (fact->region),
                  *from = site_at (fact->from);
      if (!is_dependence (fact))
        APPEND (from->sequels, from->sequel_count, *fact);
      else if (!region->dependence_count++)
        region->dependences = fact;
    }
}

static bool
holds (unsigned region, unsigned point)
{
  return region <= point && point < site_at (region)->end;
}

static const bool *
functions_reached_from (unsigned region)
{
  if (site_at (region)->reaches)
    return site_at (region)->reaches;
  bool *reaches = NEW (bool, profile.site_count);
  unsigned *pending = nullptr, count = 0;
  APPEND (pending, count, region);
  for (unsigned index = 0; index < count; index++)
    for (unsigned point = pending[index]; holds (pending[index], point);
         point++)
      FOR_EACH (call, site_at (point)->sequels, site_at (point)->sequel_count)
        if (call->relation == DSWP_CALLS && !reaches[call->to])
          {
            reaches[call->to] = true;
            APPEND (pending, count, call->to);
          }
  free (pending);
  return site_at (region)->reaches = reaches;
}

bool
covers (unsigned region, unsigned point)
{
  return !region || holds (region, point)
         || (site_at (region)->iterations
             && functions_reached_from (region)[site_at (point)->function]);
}

bool
is_recursive (unsigned region)
{
  return functions_reached_from (region)[site_at (region)->function];
}

unsigned
child_holding (unsigned region, unsigned point)
{
  while (point && point_at (point)->parent != region)
    point = point_at (point)->parent;
  return point;
}

/* A library function that only calls back into the program is not watched.  */
static bool
is_unwatched (const struct site *call)
{
  if (call->point.kind != POINT_CALL || call->point.is_fixed)
    return false;
  double watched = 0;
  FOR_EACH (fact, call->sequels, call->sequel_count)
    if (fact->relation == DSWP_CALLS
        && (!*call->point.text
            || !strcmp (call->point.text, point_at (fact->to)->text)))
      watched += fact->count;
  return watched < call->entries;
}

unsigned
find_unwatched_call (unsigned region)
{
  for (unsigned point = 1; point < profile.site_count; point++)
    if (is_unwatched (site_at (point)) && covers (region, point))
      return point;
  return 0;
}

double
share_of (unsigned region)
{
  return fmin (site_at (region)->cycles / fmax (site_at (0)->cycles, 1), 1);
}
