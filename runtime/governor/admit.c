/* An entry is taken if threads may gain, or else if prefetching may.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/governor/admit.h"
#include "runtime/governor/drive.h"
#include "runtime/governor/prefetching.h"
#include "runtime/governor/promise.h"
#include "runtime/system/process.h"
#include "runtime/system/resources.h"
#include <sys/param.h>

/* Before a trial, a guard may take one part in this of the time.  */
constexpr int GUARD_SHARE = 8;
/* How often an entry without threads is taken to see if they have grown;
   and they get at most one part in MEASURE_SHARE of the time.  */
constexpr int MEASURE_INTERVAL = 250 * MICROSECOND;
constexpr int MEASURE_SHARE = 32;
/* A gate that short entries of several threads take turns at so often would
   cost more than the loop.  */
constexpr int MOST_CALLER_CHANGES = 64;

static uintptr_t
weight_of (const struct entry *entry)
{
  return entry->loop->has_exact_trips ? entry->trips : 1;
}

static struct site *
site_of (const struct dswp_loop *loop)
{
  struct site *site = loop->site;
  if (!site->statistics)
    {
      site->statistics = dswp_statistics_new (loop);
      site->alone = loop->strategy == DSWP_PREFETCH_ONLY
                    || dswp_threads_allowed () < 2;
      if (site->alone)
        site->statistics->decision = loop->strategy == DSWP_PREFETCH_ONLY
                                         ? DECISION_PREFETCH_ONLY
                                         : DECISION_NO_WORKERS;
      dswp_governor_init (&site->governor, loop->cycles);
      site->governor.is_on_trial = loop->is_on_trial;
      site->governor.chosen_block = loop->fixed_block;
    }
  return site;
}

/* The gate after a short or declined ENTRY that took about TIME.  */
static uintptr_t
skip (const struct entry *entry, nanoseconds time)
{
  struct site *site = entry->site;
  if (entry->loop->shares_gate && time < SHORTEST_ENTRY)
    {
      site->caller_changes
          += !pthread_equal (site->last_caller, pthread_self ());
      site->last_caller = pthread_self ();
      if (site->caller_changes > MOST_CALLER_CHANGES)
        return DSWP_SHUT;
    }
  return dswp_governor_skip (&site->governor, weight_of (entry), time);
}

/* Whether the guard of ENTRY, which took TIME where EXPECTED was, need not be
   paid off.  A loop's first one finds nothing in the cache, and says little.
 */
static bool
guard_may_pay (const struct entry *entry, nanoseconds time,
               nanoseconds expected)
{
  const struct governor *governor = &entry->site->governor;
  return !entry->stays_alone && governor->phase != PHASE_REST
         && time > entry->guard_time
         && (governor->phase != PHASE_SAMPLE || governor->trial.iterations
             || !expected || time > GUARD_SHARE * entry->guard_time);
}

/* Run ENTRY, which begins at NOW and should take EXPECTED, and return the
   gate.  */
static uintptr_t
take (struct entry *entry, struct walk *walk, nanoseconds now,
      nanoseconds expected)
{
  struct site *site = entry->site;
  struct governor *governor = &site->governor;
  if (dswp_wants_walk (entry, now, expected))
    dswp_open_walk (entry, walk, now);
  entry->looks_ahead = site->lookahead.is_on;
  const nanoseconds time = dswp_drive (entry, now, expected);
  dswp_end_prefetching (entry);
  site->measure_due = now + MAX (MEASURE_INTERVAL, MEASURE_SHARE * time);
  governor->last_entry = (struct effort){ weight_of (entry), time };
  if (guard_may_pay (entry, time, expected))
    site->guard_due = 0;
  if (time >= SHORTEST_ENTRY)
    return governor->skip = 0;
  if (site->statistics->decision == DECISION_MEASURING)
    site->statistics->decision = DECISION_TOO_SHORT;
  return skip (entry, time);
}

/* Run ENTRY or leave it, as the governor sees fit, and return the gate.  */
static uintptr_t
govern (struct entry *entry, struct walk *walk)
{
  struct site *site = entry->site;
  const struct governor *governor = &site->governor;
  const uintptr_t weight = weight_of (entry);
  const bool is_alone
      = site->alone && entry->loop->strategy != DSWP_FIXED_BLOCKS;
  if (is_alone && !dswp_can_prefetch (entry->loop))
    return DSWP_SHUT;

  const nanoseconds expected = entry->loop->prefetch.yields
                                   ? 0
                                   : dswp_governor_expect (governor, weight);
  nanoseconds now = dswp_now ();
  const nanoseconds since = now - site->last_visit;
  site->last_visit = now;
  /* The original's time is unknown, but within that of the entries since.  */
  const nanoseconds bound = since / (nanoseconds)(governor->skip / weight + 1);
  entry->stays_alone = is_alone || !dswp_is_promising (entry, &now, expected);
  if (entry->stays_alone && !dswp_is_worth_prefetching (entry, &now, expected))
    return skip (entry, expected ? expected : bound);
  return take (entry, walk, now, expected);
}

static void
force (struct entry *entry, struct walk *walk)
{
  if (entry->loop->prefetch.trail_stride)
    dswp_open_walk (entry, walk, dswp_now ());
  entry->looks_ahead = entry->loop->prefetch.looks_ahead;
  dswp_drive_forced (entry);
  dswp_end_prefetching (entry);
}

/* Time the original's work for the trainer, on the entries that a pipeline
   would get, and return the gate.  */
static uintptr_t
time_plainly (struct entry *entry)
{
  const nanoseconds time
      = dswp_is_safe (entry, true) && !dswp_row_is_too_long (entry)
            ? dswp_drive_plainly (entry)
            : 0;
  return time >= SHORTEST_ENTRY ? 0 : skip (entry, time);
}

uintptr_t
dswp_admit (struct entry *entry, struct walk *walk)
{
  uintptr_t gate = 0;
  entry->site = site_of (entry->loop);
  entry->site->statistics->entries++;
  if (entry->site->governor.is_on_trial && dswp_threads_allowed () < 2)
    gate = time_plainly (entry);
  else if (!entry->loop->is_forced)
    gate = govern (entry, walk);
  else if (dswp_is_safe (entry, true))
    force (entry, walk);
  entry->site->statistics->declined_entries += !entry->exit;
  return gate;
}

bool
dswp_admit_without_team (struct entry *entry, struct walk *walk)
{
  entry->stays_alone = true;
  if (!entry->loop->prefetch.trail_stride || !dswp_entry_is_divisible (entry)
      || dswp_traps_are_enabled ())
    return false;
  const nanoseconds start = dswp_now ();
  if (!dswp_wants_walk (entry, start, 0))
    return false;
  dswp_open_walk (entry, walk, start);
  dswp_entry_run_alone (entry, entry->trips);
  dswp_walk_close (walk);
  return dswp_now () - start >= SHORTEST_ENTRY;
}
