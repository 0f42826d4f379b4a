/* An entry is taken if threads may gain, or else if prefetching may.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/governor/admit.h"
#include "runtime/governor/drive.h"
#include "runtime/system/resources.h"
#include "runtime/team/team.h"
#include <sys/param.h>

enum
{
  /* A guard that leads to no gain is paid off by this many times as long
     without one.  Before a trial, it may take one part in GUARD_SHARE.  */
  GUARD_REPAYMENT = 128,
  GUARD_SHARE = 8,
  LONG_ENTRY = 4 * MILLISECOND,
  /* How often an entry without threads is taken to see if they have grown;
     and they get at most one part in MEASURE_SHARE of the time.  */
  MEASURE_INTERVAL = 250 * MICROSECOND,
  MEASURE_SHARE = 32,
  /* A gate that short entries of several threads take turns at so often would
     cost more than the loop.  */
  MOST_CALLER_CHANGES = 64,
  /* More threads than this gain more than a trail would.  */
  MOST_DISPLACED_THREADS = 4
};

static uintptr_t
weight_of (const struct entry *entry)
{
  return entry->loop->flags & DSWP_LOOP_EXACT_TRIPS ? entry->trips : 1;
}

static struct site *
site_of (const struct dswp_loop *loop)
{
  struct site *site = loop->site;
  if (!site->statistics)
    {
      site->statistics = dswp_statistics_new (loop);
      site->alone
          = (loop->flags & DSWP_LOOP_ALONE) || dswp_threads_allowed () < 2;
      if (site->alone)
        site->statistics->decision = loop->flags & DSWP_LOOP_ALONE
                                         ? DECISION_PREFETCH_ONLY
                                         : DECISION_NO_WORKERS;
      dswp_governor_init (&site->governor, loop->cycles);
      site->governor.is_on_trial = loop->flags & DSWP_LOOP_ON_TRIAL;
      site->governor.chosen_block = loop->fixed_block;
    }
  return site;
}

/* Whether the first row of ENTRY is too long for a stream.  A pipelined inner
   loop, which only the original has, may then do better.  */
static bool
row_is_too_long (const struct entry *entry)
{
  struct site *site = entry->site;
  if (!site->rows_fit)
    site->rows_fit = !dswp_block_has_streams (entry->loop)
                     || (dswp_pipeline_reserve (1)
                         && !dswp_pipeline_first_row_overflows (
                             entry->loop, entry->context, entry->trips));
  return !site->rows_fit;
}

/* Whether the stages would be exact on ENTRY.  If not, note why.  The guard is
   left for later unless LOOK_NOW.  */
static bool
is_safe (struct entry *entry, bool look_now)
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

/* Likewise at *NOW, which this advances by the time of the guard.  */
static bool
is_safe_in_time (struct entry *entry, nanoseconds *now, nanoseconds expected)
{
  struct site *site = entry->site;
  if (*now < site->guard_due)
    return false;
  const bool safe = is_safe (entry, !expected || expected >= SHORTEST_ENTRY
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
         && !governor->is_on_trial && (loop->flags & DSWP_LOOP_EXACT_TRIPS)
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

/* Whether to take ENTRY, which begins at *NOW and should take EXPECTED.  The
   speed of a pinned loop does not come into it.  */
static bool
is_promising (struct entry *entry, nanoseconds *now, nanoseconds expected)
{
  struct governor *governor = &entry->site->governor;
  if (entry->loop->flags & DSWP_LOOP_PINNED)
    return is_safe (entry, true);
  if (governor->phase == PHASE_REST
      && *now + expected / 2 < governor->phase_end)
    return false;
  if (is_guard_in_vain (entry))
    return rest_for (entry, DECISION_BUSY, *now);
  return is_safe_in_time (entry, now, expected)
         && (!entry->guarded || !row_is_too_long (entry)
             || rest_for (entry, DECISION_ROW_TOO_LONG, *now));
}

static bool
can_prefetch (const struct dswp_loop *loop)
{
  return loop->trail_stride || (loop->flags & DSWP_LOOP_LOOKS_AHEAD);
}

/* Whether ENTRY could have either a trail or threads.  */
static bool
displaces_threads (const struct entry *entry)
{
  return !entry->stays_alone
         && (entry->loop->flags & DSWP_LOOP_WALKS_IN_PARALLEL);
}

static bool
wants_walk (const struct entry *entry, nanoseconds now, nanoseconds expected)
{
  const struct site *site = entry->loop->site;
  return entry->loop->trail_stride
         && (!displaces_threads (entry)
             || dswp_threads_allowed () <= MOST_DISPLACED_THREADS)
         && dswp_walk_is_due (&site->walks, now, expected);
}

/* Whether to take ENTRY, which gets no threads, so as to prefetch.  After a
   failed guard, a pipelined loop inside the original may gain more than
   looking ahead would.  */
static bool
is_worth_prefetching (struct entry *entry, nanoseconds *now,
                      nanoseconds expected)
{
  const struct site *site = entry->site;
  const bool may_look_ahead
      = (site->alone || (site->governor.phase == PHASE_REST && site->rows_fit))
        && (!expected || expected >= SHORTEST_ENTRY)
        && (site->lookahead.is_on || dswp_entry_has_contest (entry, *now));
  if (!may_look_ahead && !wants_walk (entry, *now, expected)
      && !(site->alone && expected && expected < SHORTEST_WALK
           && *now >= site->measure_due))
    return false;
  return dswp_entry_is_divisible (entry)
             ? !dswp_traps_are_enabled ()
             : is_safe_in_time (entry, now, expected);
}

static void
open_walk (struct entry *entry, struct walk *walk, nanoseconds now)
{
  const struct dswp_loop *loop = entry->loop;
  struct site *site = loop->site;
  dswp_walk_open (walk, &site->walks, loop, now);
  /* These pay dearly for a trail that is never used.  */
  walk->is_wary
      = displaces_threads (entry) || (loop->flags & DSWP_LOOP_YIELDS);
  atomic_signal_fence (memory_order_seq_cst);
  entry->walk = walk;
}

static enum prefetching
prefetching_of (const struct entry *entry)
{
  const struct walk *walk = entry->walk;
  if (walk && walk->foretold > walk->seen / 2)
    return PREFETCHING_TRAIL;
  if (walk && walk->fresh.count)
    return PREFETCHING_RECORDING;
  return entry->looks_ahead ? PREFETCHING_AHEAD : PREFETCHING_NONE;
}

/* End the walk of ENTRY, if it has one, and note how it prefetched.  */
static void
finish (struct entry *entry)
{
  struct statistics *statistics = entry->site->statistics;
  statistics->prefetching
      = MAX (statistics->prefetching, prefetching_of (entry));
  if (!entry->walk)
    return;
  dswp_walk_close (entry->walk);
  statistics->foretold += entry->walk->foretold;
  statistics->trail_bytes = dswp_track_bytes ();
}

/* The gate after a short or declined ENTRY that took about TIME.  */
static uintptr_t
skip (const struct entry *entry, nanoseconds time)
{
  struct site *site = entry->site;
  if ((entry->loop->flags & DSWP_LOOP_SHARES_GATE) && time < SHORTEST_ENTRY)
    {
      site->caller_changes
          += !pthread_equal (site->last_caller, pthread_self ());
      site->last_caller = pthread_self ();
      if (site->caller_changes > MOST_CALLER_CHANGES)
        return DSWP_SHUT;
    }
  return dswp_governor_skip (&site->governor, weight_of (entry), time);
}

/* Run ENTRY, which begins at NOW and should take EXPECTED, and return the
 * gate. */
static uintptr_t
take (struct entry *entry, struct walk *walk, nanoseconds now,
      nanoseconds expected)
{
  struct site *site = entry->site;
  struct governor *governor = &site->governor;
  if (wants_walk (entry, now, expected))
    open_walk (entry, walk, now);
  entry->looks_ahead = site->lookahead.is_on;
  const nanoseconds time = dswp_drive (entry, now, expected);
  finish (entry);
  site->measure_due = now + MAX (MEASURE_INTERVAL, MEASURE_SHARE * time);
  governor->last_entry = (struct effort){ weight_of (entry), time };
  if (!entry->stays_alone && governor->phase != PHASE_REST
      && time > entry->guard_time
      && (governor->phase != PHASE_SAMPLE || governor->trial.iterations
          || time > GUARD_SHARE * entry->guard_time))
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
      = site->alone && !(entry->loop->flags & DSWP_LOOP_PINNED);
  if (is_alone && !can_prefetch (entry->loop))
    return DSWP_SHUT;

  const nanoseconds expected = entry->loop->flags & DSWP_LOOP_YIELDS
                                   ? 0
                                   : dswp_governor_expect (governor, weight);
  nanoseconds now = dswp_now ();
  const nanoseconds since = now - site->last_visit;
  site->last_visit = now;
  /* The original's time is unknown, but within that of the entries since.  */
  const nanoseconds bound = since / (nanoseconds)(governor->skip / weight + 1);
  entry->stays_alone = is_alone || !is_promising (entry, &now, expected);
  if (entry->stays_alone && !is_worth_prefetching (entry, &now, expected))
    return skip (entry, expected ? expected : bound);
  return take (entry, walk, now, expected);
}

static void
force (struct entry *entry, struct walk *walk)
{
  if (entry->loop->trail_stride)
    open_walk (entry, walk, dswp_now ());
  entry->looks_ahead = entry->loop->flags & DSWP_LOOP_LOOKS_AHEAD;
  dswp_drive_forced (entry);
  finish (entry);
}

/* Time the original's work for the trainer, on the entries that a pipeline
   would get, and return the gate.  */
static uintptr_t
time_plainly (struct entry *entry)
{
  const nanoseconds time = is_safe (entry, true) && !row_is_too_long (entry)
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
  else if (!(entry->loop->flags & DSWP_LOOP_FORCED))
    gate = govern (entry, walk);
  else if (is_safe (entry, true))
    force (entry, walk);
  entry->site->statistics->declined_entries += !entry->exit;
  return gate;
}

bool
dswp_admit_without_team (struct entry *entry, struct walk *walk)
{
  entry->stays_alone = true;
  if (!entry->loop->trail_stride || !dswp_entry_is_divisible (entry)
      || dswp_traps_are_enabled ())
    return false;
  const nanoseconds start = dswp_now ();
  if (!wants_walk (entry, start, 0))
    return false;
  open_walk (entry, walk, start);
  dswp_entry_run_alone (entry, entry->trips);
  dswp_walk_close (walk);
  return dswp_now () - start >= SHORTEST_ENTRY;
}
