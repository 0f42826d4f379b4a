/* Carrying out the governor's phases, one stretch of iterations at a time.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/governor/entry.h"
#include "runtime/system/resources.h"
#include "runtime/system/settings.h"
#include "runtime/team/team.h"
#include <sys/param.h>

/* The time between looks at the clock, while sampling and while resting.  */
constexpr int SAMPLE_STRETCH = 25 * MICROSECOND;
constexpr int REST_STRETCH = 500 * MICROSECOND;
/* An entry shorter than this stays in one phase, since its iterations may
   differ widely in cost.  */
constexpr int SHORT_ENTRY = 500 * MICROSECOND;
/* The time of the small blocks at the end of a counted loop.  */
constexpr int LAST_BLOCK_TIME = 2 * MICROSECOND;
/* What one more thread adds to an entry, for its turns at the lock.  */
constexpr int HANDING_TIME = 4 * MICROSECOND;
/* What a trail has prefetched for a block may take one part in this of the
   cache.  */
constexpr int CACHE_SHARE = 4;
/* A forced entry starts with tiny blocks, so that short loops get several,
   and enlarges them after each short job.  */
constexpr int FIRST_FORCED_BLOCK = 4;
constexpr int FORCED_JOB = 100 * MICROSECOND;
/* Only this many entries of a forced loop wait for a worker.  */
constexpr int INSISTENT_ENTRIES = 256;

/* It belongs to the holder of the team's lease.  */
static struct budget budget;

/* The sequential time that the rest of the entry should take.  */
static nanoseconds
time_ahead (const struct entry *entry)
{
  const nanoseconds elapsed = entry->now - entry->start;
  if (entry->loop->has_exact_trips)
    return dswp_governor_time (entry->governor, entry->trips - entry->done);
  return MAX (entry->expected - elapsed, elapsed);
}

/* Read the clock, and add the work since iteration FIRST to TOTAL.  */
static struct effort
measure (struct entry *entry, uintptr_t first, struct effort *total)
{
  const nanoseconds now = dswp_now ();
  const struct effort work = { entry->done - first, now - entry->now };
  entry->now = now;
  total->iterations += work.iterations;
  total->time += work.time;
  return work;
}

struct effort
dswp_time_alone (struct entry *entry, uintptr_t count)
{
  const uintptr_t first = entry->done;
  dswp_run_alone (entry, count);
  return measure (entry, first, &entry->statistics->sequential);
}

static struct effort
time_shared (struct entry *entry, struct job job)
{
  const uintptr_t first = entry->done;
  dswp_run_shared (entry, job);
  const struct effort work
      = measure (entry, first, &entry->statistics->pipelined);
  entry->pipelined_time += work.time;
  return work;
}

/* Run alone until the entry ends or proves long enough to govern.  */
static void
look (struct entry *entry)
{
  uintptr_t count
      = dswp_governor_iterations (entry->governor, SHORTEST_ENTRY / 4);
  struct effort work = {};
  for (; !entry->exit && work.time < 2L * SHORTEST_ENTRY; count *= 2)
    {
      dswp_time_alone (entry, count);
      work = (struct effort){ entry->done, entry->now - entry->start };
    }
  if (!entry->exit && entry->governor->phase == PHASE_SAMPLE)
    dswp_governor_record (entry->governor, work);
}

void
dswp_rest (struct entry *entry, enum decision reason)
{
  entry->statistics->decision = reason;
  dswp_governor_rest (entry->governor, entry->now);
}

/* Gather the threads that the rest of the entry can use, and count them.  The
   time that it takes to hand out their blocks grows with their number, and the
   work of each shrinks.  */
static unsigned
gather (const struct entry *entry)
{
  const nanoseconds ahead = time_ahead (entry);
  unsigned threads = 2;
  while (threads < MAX_THREADS
         && (nanoseconds)threads * threads * HANDING_TIME < ahead)
    threads *= 2;
  return dswp_team_gather (entry->loop, threads);
}

/* Wake a worker, unless there is none or no CPU for it.  */
static void
call_workers (struct entry *entry)
{
  if (!entry->governor->is_on_trial && dswp_team_is_crowded_out ())
    dswp_rest (entry, DECISION_BUSY);
  else if (gather (entry) < 2)
    dswp_rest (entry, DECISION_NO_WORKERS);
  else
    dswp_team_call ();
  entry->now = dswp_now ();
}

static void
change_phase (struct entry *entry)
{
  struct governor *governor = entry->governor;
  const enum phase before = governor->phase;
  dswp_governor_advance (governor, &budget, entry->now, time_ahead (entry));
  if (governor->phase == PHASE_REST && before != PHASE_REST)
    entry->statistics->decision = DECISION_NO_GAIN;
  else if (governor->phase != PHASE_CALL)
    return;
  else if (before != PHASE_CALL)
    call_workers (entry);
  else if (dswp_team_has_answered ())
    dswp_governor_begin_trial (governor);
  else if (entry->now >= governor->phase_end)
    dswp_rest (entry, DECISION_BUSY);
}

static bool
stays_in_phase (const struct entry *entry)
{
  return entry->expected >= SHORTEST_ENTRY && entry->expected < SHORT_ENTRY
         && entry->now - entry->start < SHORT_ENTRY;
}

static bool
is_guided (const struct entry *entry)
{
  return entry->walk && dswp_walk_is_guided (entry->walk);
}

/* The block size for THREADS threads.  Later stages must find in the cache
   what earlier ones have prefetched.  */
static uintptr_t
block_size (const struct entry *entry, unsigned threads)
{
  const uintptr_t size
      = dswp_governor_block (entry->governor, time_ahead (entry), threads);
  if (entry->governor->chosen_block
      || !(entry->looks_ahead || is_guided (entry)))
    return size;
  const uintptr_t cached = dswp_cache_lines ()
                           / (is_guided (entry) ? CACHE_SHARE : 1)
                           / MAX (entry->loop->prefetch.scattered_lines, 1);
  return MIN (size, MAX (cached, 1));
}

/* Run a job of the pipelined phase.  */
static void
run_trial (struct entry *entry)
{
  struct governor *governor = entry->governor;
  const unsigned threads = gather (entry);
  if (threads < 2)
    {
      dswp_rest (entry, DECISION_NO_WORKERS);
      return;
    }
  const nanoseconds left = governor->trial_length - governor->current.time;
  const struct job job = {
    .block_size = block_size (entry, threads),
    .last_block_size = dswp_governor_iterations (governor, LAST_BLOCK_TIME),
    .deadline = entry->now + MAX (left, SHORT_ENTRY),
    .threads = threads,
  };
  struct effort work = time_shared (entry, job);
  /* These iterations must make up for their part of the guard's time.  */
  work.time += entry->guard_time
               / MAX (entry->guarded / MAX (work.iterations, 1), 1);
  dswp_governor_record (governor, work);
}

/* Run alone for about LENGTH.  */
static struct effort
run_for (struct entry *entry, nanoseconds length)
{
  return dswp_time_alone (entry,
                          dswp_governor_iterations (entry->governor, length));
}

/* Whether ENTRY is to do without threads for now.  */
static bool
is_alone (const struct entry *entry)
{
  return entry->stays_alone
         || (entry->loop->prefetch.walks_in_parallel
             && dswp_walk_window (entry->walk));
}

static bool
is_pipelining (const struct entry *entry)
{
  return !is_alone (entry) && entry->governor->phase == PHASE_PIPELINE;
}

static void
run_stretch (struct entry *entry)
{
  const bool is_resting
      = entry->governor->phase == PHASE_REST || is_alone (entry);
  /* A block keeps its window, although the walk may soon have no use for it.
   */
  const bool is_unsure = entry->walk
                         && (entry->walk->state == WALK_STARTING
                             || entry->loop->prefetch.yields);
  const struct effort work = run_for (
      entry, is_resting && !is_unsure ? REST_STRETCH : SAMPLE_STRETCH);
  if (entry->governor->phase != PHASE_PIPELINE)
    dswp_governor_record (entry->governor, work);
}

/* Run a stretch of the contest between looking ahead and not.  */
static void
run_contest (struct entry *entry)
{
  const struct lookahead *lookahead = &entry->site->lookahead;
  const bool usually_looks_ahead = entry->looks_ahead;
  entry->looks_ahead = lookahead->stretches % 2;
  const struct effort work = run_for (entry, SAMPLE_STRETCH);
  dswp_record_contest (entry, work);
  if (entry->governor->phase != PHASE_PIPELINE
      && entry->looks_ahead == usually_looks_ahead)
    dswp_governor_record (entry->governor, work);
  entry->looks_ahead = lookahead->is_on;
}

/* A trail changes a loop's speed tenfold, and what threads can gain with it.
 */
static void
notice_trail (const struct entry *entry)
{
  const struct walk *walk = entry->walk;
  struct site *site = entry->site;
  const bool has_trail = walk && walk->follower.track;
  if ((walk && walk->state == WALK_STARTING) || has_trail == site->was_guided)
    return;
  site->was_guided = has_trail;
  dswp_governor_restart (entry->governor);
}

nanoseconds
dswp_run_governed (struct entry *entry)
{
  entry->start = entry->now;
  if (entry->expected < SHORTEST_ENTRY)
    look (entry);
  while (!entry->exit)
    {
      notice_trail (entry);
      if (dswp_has_contest (entry) && !is_pipelining (entry))
        {
          run_contest (entry);
          continue;
        }
      if (!is_alone (entry) && (entry->done == 0 || !stays_in_phase (entry)))
        change_phase (entry);
      if (is_pipelining (entry))
        run_trial (entry);
      else
        run_stretch (entry);
    }
  return entry->now - entry->start + entry->pipelined_time;
}

void
dswp_run_forced (struct entry *entry)
{
  const bool can_share = entry->strategy->run_shared;
  const unsigned threads
      = can_share ? dswp_team_gather (entry->loop, MAX_THREADS) : 1;
  if (!can_share || !dswp_pipeline_reserve (threads))
    dswp_time_alone (entry, entry->trips);

  unsigned *entries = &entry->site->forced_entries;
  const bool insists = *entries < INSISTENT_ENTRIES;
  *entries += insists;
  for (uintptr_t size = FIRST_FORCED_BLOCK; !entry->exit;)
    {
      const uintptr_t full_size
          = dswp_governor_block (entry->governor, NEVER, threads);
      const struct job job = {
        .block_size = MIN (size, full_size),
        .last_block_size = 1,
        .deadline = size < full_size ? entry->now + FORCED_JOB : NEVER,
        .threads = threads,
        .insist = insists && threads > 1 && entry->done == 0,
      };
      time_shared (entry, job);
      if (size < full_size)
        size *= FIRST_FORCED_BLOCK;
    }
}
