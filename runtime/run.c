/* The entry point: deciding whether to take an entry, or to hand it back to
   the original loop and keep the next few from asking.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/governor/drive.h"
#include "runtime/guard/guard.h"
#include "runtime/system/resources.h"
#include "runtime/team/team.h"
#include <errno.h>
#include <pthread.h>
#ifdef __SSE__
#include <xmmintrin.h>
#endif

/* glibc runs these handlers when longjmp or cancellation passes their frame.
   It exports them, but no longer declares them.  */
void _pthread_cleanup_push (struct _pthread_cleanup_buffer *buffer,
                            void (*handler) (void *), void *argument);
void _pthread_cleanup_pop (struct _pthread_cleanup_buffer *buffer,
                           int execute);

enum
{
  /* The weight to turn away after finding the team taken.  */
  SKIP_WHEN_TAKEN = 1024,
  /* A guard that leads to no gain is paid off by this many times as long
     without one.  Before a trial, it may take one part in GUARD_SHARE.  */
  GUARD_REPAYMENT = 128,
  GUARD_SHARE = 8,
  LONG_ENTRY = 4 * MILLISECOND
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
      site->alone = dswp_threads_allowed () < 2;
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

/* Whether a floating-point exception would raise a signal.  */
static bool
traps_are_enabled (void)
{
#ifdef __SSE__
  /* fegetexcept asks only the x87 unit.  */
  if (_MM_GET_EXCEPTION_MASK () != _MM_MASK_MASK)
    return true;
#endif
  return fegetexcept () > 0;
}

/* Whether the stages would be exact on ENTRY.  If not, note why.  The guard is
   left for later unless LOOK_NOW.  */
static bool
is_safe (struct entry *entry, bool look_now)
{
  struct statistics *statistics = entry->site->statistics;
  /* A trap must happen on the caller, with no later iteration begun.  */
  if (traps_are_enabled ())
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

/* Run ENTRY or leave it, as the governor sees fit, and return the gate.  */
static uintptr_t
govern (struct entry *entry)
{
  struct site *site = entry->site;
  struct governor *governor = &site->governor;
  const uintptr_t weight = weight_of (entry);
  if (site->alone && !(entry->loop->flags & DSWP_LOOP_PINNED))
    {
      site->statistics->decision = DECISION_NO_WORKERS;
      return UINTPTR_MAX;
    }

  const nanoseconds expected = dswp_governor_expect (governor, weight);
  nanoseconds now = dswp_now ();
  const nanoseconds since = now - site->last_visit;
  site->last_visit = now;
  /* The original's time is unknown, but within that of the entries since.  */
  if (!is_promising (entry, &now, expected))
    return dswp_governor_skip (
        governor, weight,
        expected ? expected
                 : since / (nanoseconds)(governor->skip / weight + 1));

  const nanoseconds time = dswp_drive (entry, now, expected);
  governor->last_entry = (struct effort){ weight, time };
  if (governor->phase != PHASE_REST && time > entry->guard_time
      && (governor->phase != PHASE_SAMPLE || governor->trial.iterations
          || time > GUARD_SHARE * entry->guard_time))
    site->guard_due = 0;
  if (time >= SHORTEST_ENTRY)
    return governor->skip = 0;
  if (site->statistics->decision == DECISION_MEASURING)
    site->statistics->decision = DECISION_TOO_SHORT;
  return dswp_governor_skip (governor, weight, time);
}

/* A signal handler has jumped out of the loop, or the thread is cancelled: the
   workers must leave the caller's frame before it is gone.  */
static void
abandon (void *unused)
{
  (void)unused;
  if (!dswp_team_is_ours ())
    return;
  dswp_pipeline_abandon ();
  dswp_team_release ();
}

/* Deal with ENTRY under the lease, and return the gate.  */
static uintptr_t
run_with_team (struct entry *entry)
{
  uintptr_t gate = 0;
  entry->site = site_of (entry->loop);
  entry->site->statistics->entries++;
  if (!(entry->loop->flags & DSWP_LOOP_FORCED))
    gate = govern (entry);
  else if (is_safe (entry, true))
    dswp_drive_forced (entry);
  entry->site->statistics->declined_entries += !entry->exit;
  return gate;
}

/* Deal with ENTRY if the team is free, and return the gate.  The clean-up
   handler spans the whole lease, so that no jump can leave it taken.  */
static uintptr_t
try_with_team (struct entry *entry)
{
  struct _pthread_cleanup_buffer cleanup;
  uintptr_t gate = SKIP_WHEN_TAKEN;
  if (dswp_team_is_ours ())
    return gate;
  _pthread_cleanup_push (&cleanup, abandon, NULL);
  if (dswp_team_lease ())
    {
      gate = run_with_team (entry);
      dswp_team_release ();
    }
  _pthread_cleanup_pop (&cleanup, false);
  return gate;
}

/* The builtin that writes GATE escapes this check.
   NOLINTBEGIN(readability-non-const-parameter) */
uintptr_t
DSWP_run_1 (const struct dswp_loop *loop, void *context, uintptr_t trips,
            uintptr_t *gate)
{
  struct entry entry
      = { .loop = loop, .context = context, .trips = trips, .error = errno };
  const uintptr_t new_gate = try_with_team (&entry);
  /* The form of a pinned loop must not depend on who has the team.  */
  if ((loop->flags & DSWP_LOOP_PINNED) && !entry.site && !traps_are_enabled ()
      && dswp_guard_reach (loop, context, 0, trips) == trips)
    dswp_entry_run_alone (&entry, trips);
  /* In a shared library threads share the gate.  It is only a hint, and stays
     open for the loops that must always come here.  */
  if (!(loop->flags & (DSWP_LOOP_PINNED | DSWP_LOOP_FORCED)))
    __atomic_store_n (gate, new_gate, __ATOMIC_RELAXED);
  errno = entry.error;
  return entry.exit;
}
/* NOLINTEND(readability-non-const-parameter) */
