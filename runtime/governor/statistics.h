/* What DSWP_STATS reports.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/abi.h"
#include "runtime/system/clock.h"

/* Why a loop last ran in the way that it did.  */
enum decision
{
  DECISION_MEASURING,
  DECISION_PIPELINED,
  DECISION_TOO_SHORT,
  DECISION_NO_GAIN,
  DECISION_BUSY,
  DECISION_NO_WORKERS,
  DECISION_GUARD_FAILED,
  DECISION_ROW_TOO_LONG,
  DECISION_TRAPS_ENABLED,
  DECISION_PREFETCH_ONLY
};

/* The ways to hide the latency of memory.  A loop reports the last of these
   that it has used.  */
enum prefetching
{
  PREFETCHING_NONE,
  PREFETCHING_AHEAD,
  PREFETCHING_RECORDING,
  PREFETCHING_TRAIL
};

/* The work done in one form of a loop.  */
struct effort
{
  uint64_t iterations;
  nanoseconds time;
};

struct statistics
{
  enum decision decision;
  enum prefetching prefetching;
  /* The addresses that trails foretold, and the memory of all trails after
     the latest walk.  */
  uint64_t foretold;
  uint64_t trail_bytes;
  /* Entries that reached the runtime, and those that it handed back.  */
  uint64_t entries;
  uint64_t declined_entries;
  uint64_t failed_guards;
  struct effort sequential;
  struct effort pipelined;
  /* The time of the guards at the start of entries.  */
  nanoseconds guard_time;
  /* The stages that are timed, and the time of all threads in each.  */
  unsigned stage_count;
  nanoseconds stage_times[DSWP_MAX_STAGES];
  uint64_t blocks;
  uint64_t worker_blocks;
  uint64_t stops;
  /* As in the latest pipelined job.  */
  uint64_t block_size;
  uint64_t threads;
};

/* New counters for LOOP and STAGE_COUNT stages, which outlive it.  They are
   shared and unread if no statistics are wanted.  Only the holder of the
   team's lease may call this or write them.  */
struct statistics *dswp_statistics_new (const struct dswp_loop *loop,
                                        unsigned stage_count);

/* Write the statistics so far, as is also done at exit.  */
void dswp_statistics_write (void);

/* Write them no more, since that takes system calls.  */
void dswp_statistics_finish (void);
