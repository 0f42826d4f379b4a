/* Deciding whether to take an entry, or to hand it back to the original loop
   and keep the next few from asking.  It is taken if threads may gain, or else
   if prefetching may.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/governor/entry.h"
#include "runtime/system/process.h"
#include "runtime/system/resources.h"
#include "runtime/team/team.h"
#include <sys/param.h>

/* A guard that leads to no gain is paid off by this many times as long
   without one.  */
constexpr int GUARD_REPAYMENT = 128;
/* Before the guard of an entry this long, it pays to ask for an idle CPU.  */
constexpr int LONG_ENTRY = 4 * MILLISECOND;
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

/* Give ENTRY its loop's site, which the first entry sets up.  */
static void
find_site (struct entry *entry)
{
  const struct dswp_loop *loop = entry->loop;
  struct site *site = entry->site = loop->site;
  if (!site->statistics)
    {
      site->statistics = dswp_statistics_new (
          loop, entry->strategy->has_own_stages ? loop->stage_count : 0);
      site->alone
          = !entry->strategy->run_shared || dswp_threads_allowed () < 2;
      if (site->alone)
        site->statistics->decision = entry->strategy->run_shared
                                         ? DECISION_NO_WORKERS
                                         : DECISION_PREFETCH_ONLY;
      dswp_governor_init (&site->governor, loop->cycles);
      site->governor.is_on_trial = loop->is_on_trial;
      site->governor.chosen_block = loop->fixed_block;
    }
  entry->governor = &site->governor;
  entry->statistics = site->statistics;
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
  return dswp_governor_skip (entry->governor, weight_of (entry), time);
}

/* Whether the stages would be exact on ENTRY.  If not, note why.  The guard is
   left for later unless LOOK_NOW.  */
static bool
is_safe (struct entry *entry, bool look_now)
{
  /* A trap must happen on the caller, with no later iteration begun.  */
  if (dswp_traps_are_enabled ())
    entry->statistics->decision = DECISION_TRAPS_ENABLED;
  else if (look_now && !dswp_passes_guard (entry))
    {
      entry->statistics->decision = DECISION_GUARD_FAILED;
      entry->statistics->failed_guards++;
    }
  else
    return true;
  return false;
}

static bool
may_be_long (const struct entry *entry)
{
  return !entry->expected || entry->expected >= SHORTEST_ENTRY;
}

/* Likewise, unless an earlier guard is being paid off; and time this one.  */
static bool
is_safe_in_time (struct entry *entry)
{
  if (entry->now < entry->site->guard_due)
    return false;
  const bool safe
      = is_safe (entry, may_be_long (entry) || !dswp_is_divisible (entry));
  if (entry->loop->check_count)
    {
      entry->guard_time = dswp_now () - entry->now;
      entry->now += entry->guard_time;
      entry->statistics->guard_time += entry->guard_time;
      entry->site->guard_due
          = entry->now + GUARD_REPAYMENT * entry->guard_time;
    }
  return safe;
}

/* Whether the guard of ENTRY would read long tables in vain, there being no
   CPU for a worker.  */
static bool
is_guard_in_vain (const struct entry *entry)
{
  const struct dswp_loop *loop = entry->loop;
  bool has_tables = false;
  for (size_t index = 0; index < loop->footprint_count; index++)
    has_tables |= loop->footprints[index].table != 0;
  return has_tables && entry->governor->phase != PHASE_PIPELINE
         && !loop->is_on_trial && loop->has_exact_trips
         && dswp_governor_time (entry->governor, entry->trips) >= LONG_ENTRY
         && dswp_team_is_crowded_out ();
}

/* Whether to take ENTRY so as to use threads.  */
static bool
is_worth_threads (struct entry *entry)
{
  if (entry->strategy->is_mandatory)
    return is_safe (entry, true);
  if (entry->site->alone
      || (entry->governor->phase == PHASE_REST
          && entry->now + entry->expected / 2 < entry->governor->phase_end))
    return false;
  if (is_guard_in_vain (entry))
    dswp_rest (entry, DECISION_BUSY);
  else if (!is_safe_in_time (entry))
    return false;
  else if (entry->guarded && dswp_row_is_too_long (entry))
    dswp_rest (entry, DECISION_ROW_TOO_LONG);
  else
    return true;
  return false;
}

/* Whether to take ENTRY, which gets no threads, so as to prefetch.  After a
   failed guard, a pipelined loop inside the original may gain more than
   looking ahead would.  */
static bool
is_worth_prefetching (struct entry *entry)
{
  const struct site *site = entry->site;
  const bool may_look_ahead
      = (site->alone || (site->governor.phase == PHASE_REST && site->rows_fit))
        && may_be_long (entry)
        && (site->lookahead.is_on || dswp_has_contest (entry));
  const bool may_have_grown = site->alone && entry->expected
                              && entry->expected < SHORTEST_WALK
                              && entry->now >= site->measure_due;
  return (may_look_ahead || may_have_grown || dswp_wants_walk (entry))
         && (dswp_is_divisible (entry) ? !dswp_traps_are_enabled ()
                                       : is_safe_in_time (entry));
}

/* Whether the guard of ENTRY, which took TIME, need not be paid off.  A loop's
   first one finds nothing in the cache, and says little.  */
static bool
guard_may_pay (const struct entry *entry, nanoseconds time)
{
  const struct governor *governor = entry->governor;
  return !entry->stays_alone && governor->phase != PHASE_REST
         && time > entry->guard_time
         && (governor->phase != PHASE_SAMPLE || governor->trial.iterations
             || !entry->expected || time > GUARD_SHARE * entry->guard_time);
}

/* Run ENTRY, and return the gate.  */
static uintptr_t
take (struct entry *entry, struct walk *walk)
{
  struct site *site = entry->site;
  if (dswp_wants_walk (entry))
    dswp_open_walk (entry, walk);
  entry->looks_ahead = site->lookahead.is_on;
  const nanoseconds time = dswp_run_governed (entry);
  dswp_end_prefetching (entry);
  site->measure_due
      = entry->start + MAX (MEASURE_INTERVAL, MEASURE_SHARE * time);
  entry->governor->last_entry = (struct effort){ weight_of (entry), time };
  if (guard_may_pay (entry, time))
    site->guard_due = 0;
  if (time >= SHORTEST_ENTRY)
    return entry->governor->skip = 0;
  if (entry->statistics->decision == DECISION_MEASURING)
    entry->statistics->decision = DECISION_TOO_SHORT;
  return skip (entry, time);
}

/* Run ENTRY or leave it, as the governor sees fit, and return the gate.  */
static uintptr_t
govern (struct entry *entry, struct walk *walk)
{
  struct site *site = entry->site;
  const struct dswp_prefetch *prefetch = &entry->loop->prefetch;
  if (site->alone && !entry->strategy->is_mandatory && !prefetch->trail_stride
      && !prefetch->looks_ahead)
    return DSWP_SHUT;

  const uintptr_t weight = weight_of (entry);
  if (!prefetch->yields)
    entry->expected = dswp_governor_expect (entry->governor, weight);
  entry->now = dswp_now ();
  /* The original's time is unknown, but within that of the entries since.  */
  const nanoseconds bound
      = (entry->now - site->last_visit)
        / (nanoseconds)(entry->governor->skip / weight + 1);
  site->last_visit = entry->now;
  entry->stays_alone = !is_worth_threads (entry);
  if (entry->stays_alone && !is_worth_prefetching (entry))
    return skip (entry, entry->expected ? entry->expected : bound);
  return take (entry, walk);
}

static void
force (struct entry *entry, struct walk *walk)
{
  entry->now = dswp_now ();
  if (entry->loop->prefetch.trail_stride)
    dswp_open_walk (entry, walk);
  entry->looks_ahead = entry->loop->prefetch.looks_ahead;
  dswp_run_forced (entry);
  dswp_end_prefetching (entry);
}

/* Time the original's work for the trainer, on the entries that a pipeline
   would get, and return the gate.  */
static uintptr_t
time_plainly (struct entry *entry)
{
  if (!is_safe (entry, true) || dswp_row_is_too_long (entry))
    return skip (entry, 0);
  entry->now = dswp_now ();
  const nanoseconds time = dswp_time_alone (entry, entry->trips).time;
  return time >= SHORTEST_ENTRY ? 0 : skip (entry, time);
}

uintptr_t
dswp_admit (struct entry *entry, struct walk *walk)
{
  uintptr_t gate = 0;
  find_site (entry);
  entry->statistics->entries++;
  if (entry->loop->is_on_trial && dswp_threads_allowed () < 2)
    gate = time_plainly (entry);
  else if (!entry->loop->is_forced)
    gate = govern (entry, walk);
  else if (is_safe (entry, true))
    force (entry, walk);
  entry->statistics->declined_entries += !entry->exit;
  return gate;
}

bool
dswp_admit_without_team (struct entry *entry, struct walk *walk)
{
  entry->stays_alone = true;
  if (!entry->loop->prefetch.trail_stride || !dswp_is_divisible (entry)
      || dswp_traps_are_enabled ())
    return false;
  entry->now = dswp_now ();
  if (!dswp_wants_walk (entry))
    return false;
  dswp_open_walk (entry, walk);
  dswp_run_alone (entry, entry->trips);
  dswp_walk_close (walk);
  return dswp_now () - entry->now >= SHORTEST_ENTRY;
}
