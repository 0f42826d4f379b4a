/* One entry into a loop.  admission.c decides whether to take it, phases.c
   takes it to its end as the governor says, prefetching.c sees to its walk,
   and entry.c has its strategy run the iterations.

   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/governor/governor.h"
#include "runtime/prefetch/walk.h"
#include "runtime/strategies/strategy.h"
#include <pthread.h>

/* Whether a loop gains from prefetching what it can see coming.  That depends
   on its data, so from time to time short stretches with and without it are
   timed in turn.  Such a contest may run on from one entry to the next.  */
struct lookahead
{
  bool is_on;
  /* The stretches of this contest, of which the odd ones prefetch; and the
     pairs that prefetching won.  */
  uint8_t stretches, wins;
  /* The picoseconds of an iteration in the last stretch without it.  */
  int64_t plain_cost;
  /* When the next contest is due, and how long after the last one.  */
  nanoseconds due, interval;
};

/* What the runtime remembers of a loop.  It belongs to the holder of the
   team's lease, except for WALKS.  */
struct site
{
  struct walk_history walks;
  struct lookahead lookahead;
  /* Whether a trail was guiding the loop when the governor last timed it.  */
  bool was_guided;
  /* Null until the first entry.  */
  struct statistics *statistics;
  struct governor governor;
  /* Until then, entries are declined to pay off a guard.  */
  nanoseconds guard_due;
  /* When the time of an entry is to be taken again.  */
  nanoseconds measure_due;
  /* When an entry last reached the runtime.  */
  nanoseconds last_visit;
  /* The thread that made that entry, and how often that has changed.  */
  pthread_t last_caller;
  unsigned caller_changes;
  /* Whether one iteration is thought to fit in the streams.  */
  bool rows_fit;
  /* Whether the loop can never have a worker.  */
  bool alone;
  /* The entries so far of a forced loop, up to a limit.  */
  unsigned forced_entries;
};

struct entry
{
  const struct dswp_loop *loop;
  const struct strategy *strategy;
  void *context;
  uintptr_t trips;
  /* The loop's site and two of its parts; null without the lease.  */
  struct site *site;
  struct governor *governor;
  struct statistics *statistics;
  /* The iterations done, and the exit taken or 0.  */
  uintptr_t done, exit;
  /* The guard holds from DONE up to here, if that is further.  */
  uintptr_t guarded;
  /* The iterations that were last run alone because it did not.  */
  uintptr_t backoff;
  /* When its first iteration began, and when the clock was last read.  */
  nanoseconds start, now;
  /* What it should take sequentially, or 0; what its guard took before START;
     and how much of the time since was spent in a pipeline.  */
  nanoseconds expected, guard_time, pipelined_time;
  /* Its walk, or null; and whether it prefetches what it sees coming.  */
  struct walk *walk;
  bool looks_ahead;
  /* Whether it was taken only to prefetch.  */
  bool stays_alone;
  /* The program's errno, while the runtime is using the real one.  */
  int error;
};

/* Run ENTRY or leave it, under the team's lease, and return the gate.  WALK is
   room for its walk.  */
uintptr_t dswp_admit (struct entry *entry, struct walk *walk);

/* Likewise while another thread has the lease, so that only a trail can help.
   Return whether the next entry should ask again.  */
bool dswp_admit_without_team (struct entry *entry, struct walk *walk);

/* Run ENTRY in the forms that the governor chooses, and return roughly the
   time that it would have taken sequentially.  */
nanoseconds dswp_run_governed (struct entry *entry);

/* Run ENTRY as a pipeline, whatever that costs.  */
void dswp_run_forced (struct entry *entry);

/* Run about COUNT more iterations of ENTRY alone, and measure them.  */
struct effort dswp_time_alone (struct entry *entry, uintptr_t count);

/* Note that threads are not used, for REASON, and have the governor rest.  */
void dswp_rest (struct entry *entry, enum decision reason);

/* Whether ENTRY is to have a walk; and whether it is time for a contest.  */
bool dswp_wants_walk (const struct entry *entry);
bool dswp_has_contest (const struct entry *entry);

/* Make WALK that of ENTRY.  */
void dswp_open_walk (struct entry *entry, struct walk *walk);

/* Note that the present stretch of a contest did WORK.  */
void dswp_record_contest (struct entry *entry, struct effort work);

/* End the walk of ENTRY, if it has one, and note how it prefetched.  */
void dswp_end_prefetching (struct entry *entry);

/* Whether ENTRY may be taken although its guard holds only in stretches.  */
bool dswp_is_divisible (const struct entry *entry);

/* Whether the guard of ENTRY holds for a stretch, from its first iteration or
   from just past a conflict, that is long enough to pipeline.  */
bool dswp_passes_guard (struct entry *entry);

/* Whether the first row of ENTRY is too long for a stream.  A pipelined inner
   loop, which only the original has, may then do better.  */
bool dswp_row_is_too_long (const struct entry *entry);

/* Run about COUNT more iterations of ENTRY on the calling thread.  */
void dswp_run_alone (struct entry *entry, uintptr_t count);

/* Run more iterations of ENTRY as a pipeline, and redo the block that stops
   it, if one does; or run some alone, where the guard does not hold.  Of JOB,
   the caller gives only the sizes, the deadline, the threads and whether to
   insist.  */
void dswp_run_shared (struct entry *entry, struct job job);
