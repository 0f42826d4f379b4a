/* The rules by which a loop is pipelined only while that pays.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/governor/governor.h"
#include <stdckdint.h>
#include <sys/param.h>

/* How long a sample lasts at least.  */
constexpr int SAMPLE_LENGTH = 100 * MICROSECOND;
/* Workers are called once a loop has taken, or will take, this long.  */
constexpr int WORTH_WORKERS = 2 * MILLISECOND;
/* How long a called worker may take to wake.  */
constexpr int CALL_PATIENCE = 10 * MILLISECOND;
/* A pipelined phase starts at FIRST_TRIAL and grows to LONGEST_TRIAL.  Where
   samples are long, it is measured in samples instead.  */
constexpr int FIRST_TRIAL = MILLISECOND;
constexpr int FIRST_TRIAL_SAMPLES = 8;
constexpr int LONGEST_TRIAL = 32 * MILLISECOND;
constexpr int LONGEST_TRIAL_SAMPLES = 128;
/* The factor by which trials and rests grow.  */
constexpr int GROWTH = 4;
constexpr int FIRST_REST = 2 * MILLISECOND;
constexpr int LONGEST_REST = 2 * SECOND;
/* The pipeline must save this share of the time, in percent.  That covers
   noise, and data left in another core's cache.  */
constexpr int REQUIRED_SAVING = 8;
/* The most gains that are kept against stalls.  */
constexpr int LARGEST_BALANCE = 16 * MILLISECOND;
/* A loss is paid off by this many times as long without trials.  */
constexpr int REPAYMENT = 64;
/* A new process may lose what it could pay off in this time.  */
constexpr int CREDIT = 32 * MILLISECOND;
/* The gate lets a short entry through about this often.  */
constexpr int LOOK_INTERVAL = 128 * MICROSECOND;
/* The skip grows by one part in this, which bounds the share of entries that
   are missed when they become long.  */
constexpr int SKIP_GROWTH = 8;
/* A block takes this long, or less so that each thread gets several.  All
   threads take turns at one lock between stages, so with many it is longer.
 */
constexpr int BLOCK_TIME = 50 * MICROSECOND;
constexpr int BLOCK_TIME_PER_THREAD = 8 * MICROSECOND;
constexpr int BLOCKS_EACH = 4;

constexpr int PICOSECONDS_PER_CYCLE = 300;

/* VALUE times FACTOR over DIVISOR, saturating far from overflow.  */
static int64_t
scale (uint64_t value, uint64_t factor, uint64_t divisor)
{
  const uint64_t huge = UINT64_C (1) << 56;
  uint64_t product;
  if (ckd_mul (&product, value, factor))
    return huge;
  product /= MAX (divisor, 1);
  return MIN (product, huge);
}

void
dswp_governor_init (struct governor *governor, uintptr_t cycles)
{
  *governor = (struct governor){ .cost = scale (MAX (cycles, 1),
                                                PICOSECONDS_PER_CYCLE, 1) };
}

nanoseconds
dswp_governor_time (const struct governor *governor, uintptr_t iterations)
{
  return scale (governor->cost, iterations, PICOSECONDS);
}

nanoseconds
dswp_governor_expect (const struct governor *governor, uintptr_t weight)
{
  return scale (governor->last_entry.time, weight,
                governor->last_entry.iterations);
}

uintptr_t
dswp_governor_iterations (const struct governor *governor, nanoseconds time)
{
  const int64_t iterations = scale (time, PICOSECONDS, governor->cost);
  return MAX (iterations, 1);
}

uintptr_t
dswp_governor_skip (struct governor *governor, uintptr_t weight,
                    nanoseconds time)
{
  const uintptr_t entries = LOOK_INTERVAL / MAX (time, 1);
  const uintptr_t grown
      = governor->skip + governor->skip / SKIP_GROWTH + weight;
  const uintptr_t most = scale (entries, weight, 1);
  governor->skip = MIN (grown, most);
  return governor->skip;
}

int64_t
dswp_cost_of (struct effort work)
{
  return scale (work.time, PICOSECONDS, work.iterations) + 1;
}

void
dswp_governor_record (struct governor *governor, struct effort work)
{
  governor->current.iterations += work.iterations;
  governor->current.time += work.time;
  governor->total_time += work.time;
  /* The cost from before a trial is kept until that has been judged.  */
  if (governor->phase != PHASE_PIPELINE && !governor->trial.iterations)
    governor->cost = dswp_cost_of (governor->current);
}

static void
enter (struct governor *governor, enum phase phase)
{
  governor->phase = phase;
  governor->current = (struct effort){};
}

void
dswp_governor_restart (struct governor *governor)
{
  governor->trial = (struct effort){};
  governor->balance = governor->rest_length = 0;
  enter (governor, PHASE_SAMPLE);
}

void
dswp_governor_begin_trial (struct governor *governor)
{
  enter (governor, PHASE_PIPELINE);
}

void
dswp_governor_rest (struct governor *governor, nanoseconds now)
{
  const nanoseconds grown = MIN (GROWTH * governor->rest_length, LONGEST_REST);
  governor->rest_length = MAX (grown, FIRST_REST);
  governor->phase_end = now + governor->rest_length;
  governor->balance = 0;
  enter (governor, PHASE_REST);
}

static nanoseconds
first_trial_length (const struct governor *governor)
{
  return MAX (FIRST_TRIAL, FIRST_TRIAL_SAMPLES * governor->current.time);
}

/* Enter GAIN, which may be negative, in BUDGET.  */
static void
account (struct budget *budget, nanoseconds now, nanoseconds gain)
{
  budget->solvent_at
      = MAX (budget->solvent_at, now - CREDIT) - gain * REPAYMENT;
}

/* Judge the last trial, now that the sample after it is complete.  */
static void
judge (struct governor *governor, struct budget *budget, nanoseconds now)
{
  const struct effort trial = governor->trial;
  const int64_t later_cost = dswp_cost_of (governor->current);
  const nanoseconds estimate = scale (governor->cost + later_cost,
                                      trial.iterations, 2L * PICOSECONDS);
  /* The upper limit keeps one disturbed sample from buying many trials.  */
  const nanoseconds sequential = MIN (estimate, 2 * trial.time);
  const nanoseconds margin
      = governor->is_on_trial
            ? trial.time
            : sequential - sequential * REQUIRED_SAVING / 100 - trial.time;
  governor->cost = later_cost;
  governor->trial = (struct effort){};
  governor->balance = MIN (governor->balance + margin, LARGEST_BALANCE);
  if (governor->balance < 0)
    {
      account (budget, now, sequential - trial.time);
      dswp_governor_rest (governor, now);
      return;
    }

  const nanoseconds longest
      = MAX (LONGEST_TRIAL, LONGEST_TRIAL_SAMPLES * governor->current.time);
  governor->trial_length = margin > 0
                               ? MIN (GROWTH * governor->trial_length, longest)
                               : first_trial_length (governor);
  if (governor->balance == LARGEST_BALANCE)
    {
      account (budget, now, MAX (margin, 0) / GROWTH);
      governor->rest_length = 0;
    }
  dswp_governor_begin_trial (governor);
}

static void
end_sample (struct governor *governor, struct budget *budget, nanoseconds now,
            nanoseconds ahead)
{
  if (governor->trial.iterations)
    judge (governor, budget, now);
  else if (governor->total_time + ahead < WORTH_WORKERS)
    enter (governor, PHASE_SAMPLE);
  else if (now < budget->solvent_at)
    {
      enter (governor, PHASE_REST);
      governor->phase_end = budget->solvent_at;
    }
  else
    {
      governor->trial_length = first_trial_length (governor);
      governor->phase = PHASE_CALL;
      governor->phase_end = now + CALL_PATIENCE;
    }
}

void
dswp_governor_advance (struct governor *governor, struct budget *budget,
                       nanoseconds now, nanoseconds ahead)
{
  switch (governor->phase)
    {
    case PHASE_SAMPLE:
      if (governor->current.time >= SAMPLE_LENGTH)
        end_sample (governor, budget, now, ahead);
      break;
    case PHASE_PIPELINE:
      if (governor->current.time >= governor->trial_length)
        {
          governor->trial = governor->current;
          enter (governor, PHASE_SAMPLE);
        }
      break;
    case PHASE_REST:
      if (now >= governor->phase_end)
        enter (governor, PHASE_SAMPLE);
      break;
    case PHASE_CALL:
      break;
    }
}

uintptr_t
dswp_governor_block (const struct governor *governor, nanoseconds entry_time,
                     unsigned threads)
{
  const nanoseconds share = entry_time / ((nanoseconds)BLOCKS_EACH * threads);
  const nanoseconds longest
      = MAX (BLOCK_TIME, (nanoseconds)BLOCK_TIME_PER_THREAD * threads);
  const uintptr_t size
      = governor->chosen_block
            ? governor->chosen_block
            : dswp_governor_iterations (governor, MIN (share, longest));
  return governor->fitting_block ? MIN (size, governor->fitting_block) : size;
}

void
dswp_governor_overflowed (struct governor *governor, uintptr_t size)
{
  governor->fitting_block = MAX (size / 2, 1);
}
