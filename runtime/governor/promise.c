/* Guards, and what they cost.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/governor/promise.h"
#include "runtime/system/process.h"
#include "runtime/system/resources.h"
#include "runtime/team/team.h"

/* A guard that leads to no gain is paid off by this many times as long
   without one.  */
constexpr int GUARD_REPAYMENT = 128;
constexpr int LONG_ENTRY = 4 * MILLISECOND;

bool
dswp_row_is_too_long (const struct entry *entry)
{
  struct site *site = entry->site;
  if (!site->rows_fit)
    site->rows_fit = !dswp_block_has_streams (entry->loop)
                     || (dswp_pipeline_reserve (1)
                         && !dswp_pipeline_first_row_overflows (
                             entry->loop, entry->context, entry->trips));
  return !site->rows_fit;
}

bool
dswp_is_safe (struct entry *entry, bool look_now)
{
  struct statistics *statistics = entry->site->statistics;
  /* A trap must happen on the caller, with no later iteration begun.  */
  if (dswp_traps_are_enabled ())
    statistics->decision = DECISION_TRAPS_ENABLED;
  else if (look_now && !dswp_entry_passes_guard (entry))
    {
      statistics->decision = DECISION_GUARD_FAILED;
      statistics->failed_guards++;
    }
  else
    return true;
  return false;
}

bool
dswp_is_safe_in_time (struct entry *entry, nanoseconds *now,
                      nanoseconds expected)
{
  struct site *site = entry->site;
  if (*now < site->guard_due)
    return false;
  const bool safe
      = dswp_is_safe (entry, !expected || expected >= SHORTEST_ENTRY
                                 || !dswp_entry_is_divisible (entry));
  if (entry->loop->check_count)
    {
      entry->guard_time = dswp_now () - *now;
      *now += entry->guard_time;
      site->statistics->guard_time += entry->guard_time;
      site->guard_due = *now + GUARD_REPAYMENT * entry->guard_time;
    }
  return safe;
}

/* Whether the guard of ENTRY would read long tables in vain, there being no
   CPU for a worker.  Asking costs too much to do for short entries.  */
static bool
is_guard_in_vain (const struct entry *entry)
{
  const struct dswp_loop *loop = entry->loop;
  const struct governor *governor = &entry->site->governor;
  bool has_tables = false;
  for (size_t index = 0; index < loop->footprint_count; index++)
    has_tables |= loop->footprints[index].table != 0;
  return has_tables && governor->phase != PHASE_PIPELINE
         && !governor->is_on_trial && loop->has_exact_trips
         && dswp_governor_time (governor, entry->trips) >= LONG_ENTRY
         && dswp_team_is_crowded_out ();
}

/* Rest, and return false.  */
static bool
rest_for (struct entry *entry, enum decision reason, nanoseconds now)
{
  entry->site->statistics->decision = reason;
  dswp_governor_rest (&entry->site->governor, now);
  return false;
}

bool
dswp_is_promising (struct entry *entry, nanoseconds *now, nanoseconds expected)
{
  struct governor *governor = &entry->site->governor;
  if (entry->loop->strategy == DSWP_FIXED_BLOCKS)
    return dswp_is_safe (entry, true);
  if (governor->phase == PHASE_REST
      && *now + expected / 2 < governor->phase_end)
    return false;
  if (is_guard_in_vain (entry))
    return rest_for (entry, DECISION_BUSY, *now);
  return dswp_is_safe_in_time (entry, now, expected)
         && (!entry->guarded || !dswp_row_is_too_long (entry)
             || rest_for (entry, DECISION_ROW_TOO_LONG, *now));
}
