/* Carrying out the governor's phases, one stretch of iterations at a time.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/governor/drive.h"
#include "runtime/system/resources.h"
#include "runtime/system/settings.h"
#include "runtime/team/team.h"
#include <sys/param.h>

/* The time between looks at the clock, while sampling and while resting.  */
constexpr int SAMPLE_STRETCH = 25 * MICROSECOND;
constexpr int REST_STRETCH = 500 * MICROSECOND;
/* An entry shorter than this stays in one phase, since its iterations may
   differ widely in cost.  */
constexpr int INDIVISIBLE_ENTRY = 500 * MICROSECOND;
/* The time of the small blocks at the end of a counted loop.  */
constexpr int LAST_BLOCK_TIME = 2 * MICROSECOND;
/* What one more thread adds to an entry, for its turns at the lock.  */
constexpr int HANDING_TIME = 4 * MICROSECOND;
/* What a trail has prefetched for a block may take one part in this of the
   cache.  */
constexpr int CACHE_SHARE = 4;
/* A forced entry starts with tiny blocks, so that short loops get several,
   and enlarges them after each short leg.  */
constexpr int FIRST_FORCED_BLOCK = 4;
constexpr int FORCED_LEG = 100 * MICROSECOND;
/* Only this many entries of a forced loop wait for a worker.  */
constexpr int INSISTENT_ENTRIES = 256;

/* An entry on its way.  */
struct drive
{
  struct entry *entry;
  struct governor *governor;
  struct statistics *statistics;
  nanoseconds start;
  nanoseconds now;
  nanoseconds expected;
  /* The part of the time since START that was spent in a pipeline.  */
  nanoseconds pipelined;
};

/* It belongs to the holder of the team's lease.  */
static struct budget budget;

/* The sequential time that the rest of the entry should take.  */
static nanoseconds
time_ahead (const struct drive *drive)
{
  const struct entry *entry = drive->entry;
  const nanoseconds elapsed = drive->now - drive->start;
  if (entry->loop->has_exact_trips)
    return dswp_governor_time (drive->governor, entry->trips - entry->done);
  return MAX (drive->expected - elapsed, elapsed);
}

/* Read the clock, and add the work since iteration FIRST to TOTAL.  */
static struct effort
measure (struct drive *drive, uintptr_t first, struct effort *total)
{
  const nanoseconds now = dswp_now ();
  const struct effort work = { drive->entry->done - first, now - drive->now };
  drive->now = now;
  total->iterations += work.iterations;
  total->time += work.time;
  return work;
}

static struct effort
run_alone (struct drive *drive, uintptr_t count)
{
  const uintptr_t first = drive->entry->done;
  dswp_entry_run_alone (drive->entry, count);
  return measure (drive, first, &drive->statistics->sequential);
}

static struct effort
run_leg (struct drive *drive, struct leg leg)
{
  const uintptr_t first = drive->entry->done;
  dswp_entry_run_leg (drive->entry, leg);
  const struct effort work
      = measure (drive, first, &drive->statistics->pipelined);
  drive->pipelined += work.time;
  return work;
}

/* Run alone until the entry ends or proves long enough to govern.  */
static void
look (struct drive *drive)
{
  uintptr_t count
      = dswp_governor_iterations (drive->governor, SHORTEST_ENTRY / 4);
  struct effort work = {};
  for (; !drive->entry->exit && work.time < 2L * SHORTEST_ENTRY; count *= 2)
    {
      run_alone (drive, count);
      work = (struct effort){ drive->entry->done, drive->now - drive->start };
    }
  if (!drive->entry->exit && drive->governor->phase == PHASE_SAMPLE)
    dswp_governor_record (drive->governor, work);
}

static void
rest (struct drive *drive, enum decision reason)
{
  drive->statistics->decision = reason;
  dswp_governor_rest (drive->governor, drive->now);
}

/* Gather the threads that the rest of the entry can use, and count them.  The
   time that it takes to hand out their blocks grows with their number, and the
   work of each shrinks.  */
static unsigned
gather (const struct drive *drive)
{
  const nanoseconds ahead = time_ahead (drive);
  unsigned threads = 2;
  while (threads < MAX_THREADS
         && (nanoseconds)threads * threads * HANDING_TIME < ahead)
    threads *= 2;
  return dswp_team_gather (drive->entry->loop, threads);
}

/* Wake a worker, unless there is none or no CPU for it.  */
static void
call_workers (struct drive *drive)
{
  if (!drive->governor->is_on_trial && dswp_team_is_crowded_out ())
    rest (drive, DECISION_BUSY);
  else if (gather (drive) < 2)
    rest (drive, DECISION_NO_WORKERS);
  else
    dswp_team_call ();
  drive->now = dswp_now ();
}

static void
change_phase (struct drive *drive)
{
  struct governor *governor = drive->governor;
  const enum phase before = governor->phase;
  dswp_governor_advance (governor, &budget, drive->now, time_ahead (drive));
  if (governor->phase == PHASE_REST && before != PHASE_REST)
    drive->statistics->decision = DECISION_NO_GAIN;
  else if (governor->phase != PHASE_CALL)
    return;
  else if (before != PHASE_CALL)
    call_workers (drive);
  else if (dswp_team_has_answered ())
    dswp_governor_begin_trial (governor);
  else if (drive->now >= governor->phase_end)
    rest (drive, DECISION_BUSY);
}

static bool
is_indivisible (const struct drive *drive)
{
  return drive->expected >= SHORTEST_ENTRY
         && drive->expected < INDIVISIBLE_ENTRY
         && drive->now - drive->start < INDIVISIBLE_ENTRY;
}

/* The part of its guard's time that ITERATIONS of ENTRY must make up for.  */
static nanoseconds
guard_share (const struct entry *entry, uintptr_t iterations)
{
  return entry->guard_time / MAX (entry->guarded / MAX (iterations, 1), 1);
}

static bool
is_guided (const struct entry *entry)
{
  return entry->walk && dswp_walk_is_guided (entry->walk);
}

/* The block size for THREADS threads.  Later stages must find in the cache
   what earlier ones have prefetched.  */
static uintptr_t
block_size (const struct drive *drive, unsigned threads)
{
  const struct entry *entry = drive->entry;
  const uintptr_t size
      = dswp_governor_block (drive->governor, time_ahead (drive), threads);
  if (drive->governor->chosen_block
      || !(entry->looks_ahead || is_guided (entry)))
    return size;
  const uintptr_t cached = dswp_cache_lines ()
                           / (is_guided (entry) ? CACHE_SHARE : 1)
                           / MAX (entry->loop->prefetch.scattered_lines, 1);
  return MIN (size, MAX (cached, 1));
}

/* Run a leg of the pipelined phase.  */
static void
run_trial (struct drive *drive)
{
  struct governor *governor = drive->governor;
  const unsigned threads = gather (drive);
  if (threads < 2)
    {
      rest (drive, DECISION_NO_WORKERS);
      return;
    }
  const nanoseconds left = governor->trial_length - governor->current.time;
  const struct leg leg = {
    .block_size = block_size (drive, threads),
    .last_block_size = dswp_governor_iterations (governor, LAST_BLOCK_TIME),
    .deadline = drive->now + MAX (left, INDIVISIBLE_ENTRY),
    .threads = threads,
  };
  struct effort work = run_leg (drive, leg);
  work.time += guard_share (drive->entry, work.iterations);
  dswp_governor_record (governor, work);
}

/* Run alone for about LENGTH, prefetching what is seen coming if LOOKS_AHEAD.
 */
static struct effort
run_for (struct drive *drive, nanoseconds length, bool looks_ahead)
{
  struct entry *entry = drive->entry;
  const bool chosen = entry->looks_ahead;
  entry->looks_ahead = looks_ahead;
  const struct effort work
      = run_alone (drive, dswp_governor_iterations (drive->governor, length));
  entry->looks_ahead = chosen;
  return work;
}

/* Whether ENTRY is to do without threads for now.  */
static bool
is_alone (const struct entry *entry)
{
  return entry->stays_alone
         || (entry->loop->prefetch.walks_in_parallel
             && dswp_walk_window (entry->walk));
}

static void
run_stretch (struct drive *drive)
{
  struct governor *governor = drive->governor;
  const bool is_resting
      = governor->phase == PHASE_REST || is_alone (drive->entry);
  const struct walk *walk = drive->entry->walk;
  /* A block keeps its window, although the walk may soon have no use for it.
   */
  const bool is_unsure
      = walk && (walk->state == WALK_STARTING || walk->loop->yields);
  const struct effort work = run_for (
      drive, is_resting && !is_unsure ? REST_STRETCH : SAMPLE_STRETCH,
      drive->entry->looks_ahead);
  if (governor->phase != PHASE_PIPELINE)
    dswp_governor_record (governor, work);
}

/* Run a stretch of the contest between prefetching and not.  */
static void
run_contest (struct drive *drive)
{
  struct entry *entry = drive->entry;
  struct lookahead *lookahead = &entry->site->lookahead;
  const bool tries = dswp_lookahead_tries (lookahead);
  const struct effort work = run_for (drive, SAMPLE_STRETCH, tries);
  dswp_lookahead_record (lookahead, work, drive->now);
  if (drive->governor->phase != PHASE_PIPELINE && tries == entry->looks_ahead)
    dswp_governor_record (drive->governor, work);
  entry->looks_ahead = lookahead->is_on;
}

/* A trail changes a loop's speed tenfold, and what threads can gain with it.
 */
static void
notice_trail (const struct drive *drive)
{
  const struct walk *walk = drive->entry->walk;
  struct site *site = drive->entry->site;
  const bool has_trail = walk && walk->follower.track;
  if ((walk && walk->state == WALK_STARTING) || has_trail == site->was_guided)
    return;
  site->was_guided = has_trail;
  dswp_governor_restart (drive->governor);
}

static struct drive
begin (struct entry *entry, nanoseconds start, nanoseconds expected)
{
  return (struct drive){ .entry = entry,
                         .governor = &entry->site->governor,
                         .statistics = entry->site->statistics,
                         .start = start,
                         .now = start,
                         .expected = expected };
}

nanoseconds
dswp_drive (struct entry *entry, nanoseconds start, nanoseconds expected)
{
  struct drive drive = begin (entry, start, expected);
  if (expected < SHORTEST_ENTRY)
    look (&drive);
  while (!entry->exit)
    {
      notice_trail (&drive);
      if (dswp_entry_has_contest (entry, drive.now)
          && (is_alone (entry) || drive.governor->phase != PHASE_PIPELINE))
        {
          run_contest (&drive);
          continue;
        }
      if (!is_alone (entry) && (entry->done == 0 || !is_indivisible (&drive)))
        change_phase (&drive);
      if (!is_alone (entry) && drive.governor->phase == PHASE_PIPELINE)
        run_trial (&drive);
      else
        run_stretch (&drive);
    }
  return drive.now - start + drive.pipelined;
}

nanoseconds
dswp_drive_plainly (struct entry *entry)
{
  struct drive drive = begin (entry, dswp_now (), 0);
  return run_alone (&drive, entry->trips).time;
}

void
dswp_drive_forced (struct entry *entry)
{
  struct drive drive = begin (entry, dswp_now (), 0);
  const bool has_no_stages = entry->loop->strategy == DSWP_PREFETCH_ONLY;
  const unsigned threads
      = has_no_stages ? 1 : dswp_team_gather (entry->loop, MAX_THREADS);
  if (has_no_stages || !dswp_pipeline_reserve (threads))
    run_alone (&drive, entry->trips);

  for (uintptr_t size = FIRST_FORCED_BLOCK; !entry->exit;)
    {
      const uintptr_t full_size
          = dswp_governor_block (drive.governor, NEVER, threads);
      run_leg (
          &drive,
          (struct leg){
              .block_size = MIN (size, full_size),
              .last_block_size = 1,
              .deadline = size < full_size ? drive.now + FORCED_LEG : NEVER,
              .threads = threads,
              .insist = threads > 1 && entry->done == 0
                        && entry->site->forced_entries < INSISTENT_ENTRIES,
          });
      if (size < full_size)
        size *= FIRST_FORCED_BLOCK;
    }
  if (entry->site->forced_entries < INSISTENT_ENTRIES)
    entry->site->forced_entries++;
}
