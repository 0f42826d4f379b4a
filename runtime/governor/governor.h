/* The governor's memory of one loop, and its decisions.  It reads no clock and
   starts no thread: it is told what happened, and says what to do next.

       SAMPLE --> CALL --> PIPELINE --> SAMPLE --> PIPELINE --> ...
                                          |
                                          +--> REST --> SAMPLE --> CALL

   A sample times the sequential form.  Each pipelined phase is judged against
   the samples on both sides of it, and lasts longer after a win.  Each rest
   lasts longer than the one before.  Phases run on from one entry to the next.

   All arithmetic is on integers, to leave the caller's floating-point flags.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/governor/statistics.h"

/* An entry shorter than this cannot repay the hand-offs.  */
constexpr int SHORTEST_ENTRY = 8 * MICROSECOND;

enum phase
{
  PHASE_SAMPLE,
  /* Sequential, until a worker is awake.  */
  PHASE_CALL,
  PHASE_PIPELINE,
  PHASE_REST
};

struct governor
{
  enum phase phase;
  /* Whether every pipelined phase counts as a win.  */
  bool is_on_trial;
  /* The work done in this phase, and in a pipelined one not yet judged.  */
  struct effort current;
  struct effort trial;
  /* The sequential time of one iteration, in picoseconds.  */
  int64_t cost;
  /* The time of all entries so far.  */
  nanoseconds total_time;
  /* The weight of the latest entry, and its sequential time.  */
  struct effort last_entry;
  /* How long a pipelined phase lasts.  */
  nanoseconds trial_length;
  /* Recent gains, which may be spent on a passing stall.  */
  nanoseconds balance;
  /* When the present rest or call ends, and how long the last rest was.  */
  nanoseconds phase_end;
  nanoseconds rest_length;
  /* The weight of the entries that the gate was last told to turn away.  */
  uintptr_t skip;
  /* The block size that a policy has chosen, or 0.  */
  uintptr_t chosen_block;
  /* The largest block that should not overflow a stream, or 0.  */
  uintptr_t fitting_block;
};

/* What all loops together may still lose by trying.  */
struct budget
{
  /* Until then, earlier losses are being paid off.  */
  nanoseconds solvent_at;
};

/* Start from the compiler's estimate of CYCLES per iteration.  */
void dswp_governor_init (struct governor *governor, uintptr_t cycles);

/* The sequential time of ITERATIONS iterations.  */
nanoseconds dswp_governor_time (const struct governor *governor,
                                uintptr_t iterations);

/* The sequential time of an entry of WEIGHT, going by the latest one, or 0. */
nanoseconds dswp_governor_expect (const struct governor *governor,
                                  uintptr_t weight);

/* The iterations, at least 1, that take TIME sequentially.  */
uintptr_t dswp_governor_iterations (const struct governor *governor,
                                    nanoseconds time);

/* The gate to set after an entry of WEIGHT that took TIME and was not worth
   the runtime's while.  */
uintptr_t dswp_governor_skip (struct governor *governor, uintptr_t weight,
                              nanoseconds time);

/* The picoseconds of one iteration of WORK.  */
int64_t dswp_cost_of (struct effort work);

/* Note that WORK was done in the present phase.  */
void dswp_governor_record (struct governor *governor, struct effort work);

/* Move to the next phase if the present one is over at NOW.  The entry in hand
   is expected to need AHEAD more.  PHASE_CALL is left by the next two.  */
void dswp_governor_advance (struct governor *governor, struct budget *budget,
                            nanoseconds now, nanoseconds ahead);
void dswp_governor_begin_trial (struct governor *governor);
void dswp_governor_rest (struct governor *governor, nanoseconds now);

/* Forget the verdicts so far, since the loop's speed has changed.  */
void dswp_governor_restart (struct governor *governor);

/* The block size for an entry that takes ENTRY_TIME, on THREADS threads.  */
uintptr_t dswp_governor_block (const struct governor *governor,
                               nanoseconds entry_time, unsigned threads);

/* Note that a block of SIZE iterations overflowed a stream.  */
void dswp_governor_overflowed (struct governor *governor, uintptr_t size);
