/* One entry into a loop, and the two forms in which its iterations can run.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/governor/governor.h"
#include "runtime/governor/lookahead.h"
#include "runtime/pipeline/scheduler.h"
#include "runtime/prefetch/walk.h"
#include <pthread.h>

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
  void *context;
  uintptr_t trips;
  /* Null without the lease.  */
  struct site *site;
  /* The iterations done, and the exit taken or 0.  */
  uintptr_t done;
  uintptr_t exit;
  /* The guard holds from DONE up to here, if that is further.  */
  uintptr_t guarded;
  /* What the guard took as the entry began.  */
  nanoseconds guard_time;
  /* The iterations that were last run alone because it did not.  */
  uintptr_t detour;
  /* Its walk, or null; and whether it prefetches what it sees coming.  */
  struct walk *walk;
  bool looks_ahead;
  /* Whether it was taken only to prefetch.  */
  bool stays_alone;
  /* The program's errno, while the runtime is using the real one.  */
  int error;
};

/* Run about COUNT more iterations of ENTRY on the calling thread.  */
void dswp_entry_run_alone (struct entry *entry, uintptr_t count);

/* Whether ENTRY may be taken although its guard holds only in stretches.  */
bool dswp_entry_is_divisible (const struct entry *entry);

/* Whether the guard of ENTRY holds for a stretch, from its first iteration or
   from just past a conflict, that is long enough to pipeline.  */
bool dswp_entry_passes_guard (struct entry *entry);

/* Run more iterations of ENTRY as a pipeline, and redo the block that stops
   it, if one does; or run some alone, where the guard does not hold.  Of LEG,
   the caller gives only the sizes, the deadline, the threads and whether to
   insist; the sizes yield to a fixed one.  */
void dswp_entry_run_leg (struct entry *entry, struct leg leg);

/* Whether it is time at NOW to try ENTRY with and without looking ahead.  */
bool dswp_entry_has_contest (const struct entry *entry, nanoseconds now);
