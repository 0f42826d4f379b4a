/* The governor's decisions, on a made-up machine with a made-up clock.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "runtime/governor/governor.h"
#include "testsuite/runtime/support/scenario.h"

/* The sequential form runs an iteration in ITERATION_TIME, in stretches.  */
constexpr int ITERATION_TIME = 10;
constexpr int STRETCH = 50 * MICROSECOND;
constexpr int ESTIMATED_CYCLES = 100;
/* What a pipeline takes, as a percentage of the sequential time.  */
constexpr int FAST = 55;
constexpr int EVEN = 100;
constexpr int SLOW = 300;
/* The most that any program may take.  */
constexpr int PROMISED = 103;
constexpr int STALL = 6 * MILLISECOND;

struct machine
{
  struct budget budget;
  nanoseconds now;
  /* The sequential time of all work done, and of that done in pipelines.  */
  nanoseconds work;
  nanoseconds pipelined_work;
};

static struct governor
new_governor (void)
{
  struct governor governor;
  dswp_governor_init (&governor, ESTIMATED_CYCLES);
  return governor;
}

/* Do WORK in GOVERNOR's loop, whose pipeline takes PERCENT of the time.  */
static void
run (struct machine *machine, struct governor *governor, nanoseconds work,
     int percent)
{
  for (; work > 0; work -= STRETCH)
    {
      /* The clock is long past zero when a process starts.  */
      dswp_governor_advance (governor, &machine->budget, SECOND + machine->now,
                             work);
      if (governor->phase == PHASE_CALL)
        dswp_governor_begin_trial (governor);
      const bool pipelined = governor->phase == PHASE_PIPELINE;
      const nanoseconds time = pipelined ? STRETCH / EVEN * percent : STRETCH;
      dswp_governor_record (governor,
                            (struct effort){ STRETCH / ITERATION_TIME, time });
      machine->now += time;
      machine->work += STRETCH;
      machine->pipelined_work += pipelined ? STRETCH : 0;
    }
}

/* The same, and return the time as a percentage of WORK.  */
static int
percent_taken (struct machine *machine, struct governor *governor,
               nanoseconds work, int percent)
{
  const nanoseconds start = machine->now;
  run (machine, governor, work, percent);
  return (machine->now - start) * EVEN / work;
}

static void
brief_loop_calls_no_workers (void)
{
  struct machine machine = {};
  struct governor governor = new_governor ();
  run (&machine, &governor, MILLISECOND, FAST);
  EXPECT (machine.pipelined_work == 0);
  run (&machine, &governor, 2L * MILLISECOND, FAST);
  EXPECT (machine.pipelined_work > 0);
}

static void
gain_is_kept (void)
{
  struct machine machine = {};
  struct governor governor = new_governor ();
  EXPECT (percent_taken (&machine, &governor, SECOND / 10, FAST) <= FAST + 1);
}

static void
loss_is_bounded (void)
{
  for (int percent = EVEN; percent <= SLOW; percent += EVEN / 4)
    {
      struct machine machine = {};
      struct governor governor = new_governor ();
      EXPECT (percent_taken (&machine, &governor, SECOND / 10, percent)
              < PROMISED);
    }
}

static void
no_gain_wastes_little_cpu_time (void)
{
  struct machine machine = {};
  struct governor governor = new_governor ();
  run (&machine, &governor, SECOND, EVEN - 1);
  EXPECT (machine.pipelined_work < machine.work / 100);
}

static void
many_losing_loops_share_one_budget (void)
{
  struct machine machine = {};
  while (machine.work < SECOND)
    {
      struct governor governor = new_governor ();
      run (&machine, &governor, 4L * MILLISECOND, SLOW);
    }
  EXPECT (machine.pipelined_work > 0);
  EXPECT (machine.now * EVEN < machine.work * PROMISED);
}

static void
follows_a_changing_machine (void)
{
  struct machine machine = {};
  struct governor governor = new_governor ();
  const nanoseconds spell = 30L * SECOND;
  EXPECT (percent_taken (&machine, &governor, spell, SLOW) <= EVEN);
  EXPECT (percent_taken (&machine, &governor, spell, FAST) <= FAST + 5);
  EXPECT (percent_taken (&machine, &governor, spell, SLOW) <= EVEN);
}

static void
passing_stall_is_forgiven (void)
{
  struct machine machine = {};
  struct governor governor = new_governor ();
  run (&machine, &governor, SECOND / 10, FAST);
  EXPECT (governor.phase == PHASE_PIPELINE);
  dswp_governor_record (&governor, (struct effort){ 0, STALL });
  EXPECT (percent_taken (&machine, &governor, SECOND / 10, FAST) <= FAST + 1);
}

static void
block_size_follows_cost_and_entry (void)
{
  struct machine machine = {};
  struct governor governor = new_governor ();
  const uintptr_t guessed = dswp_governor_block (&governor, NEVER, 2);
  run (&machine, &governor, STRETCH, FAST);
  const uintptr_t measured = dswp_governor_block (&governor, NEVER, 2);
  EXPECT (measured > 2 * guessed);
  EXPECT (dswp_governor_block (&governor, STRETCH, 2) < measured / 4);
  dswp_governor_overflowed (&governor, measured);
  EXPECT (dswp_governor_block (&governor, NEVER, 2) == measured / 2);
  dswp_governor_overflowed (&governor, 1);
  EXPECT (dswp_governor_block (&governor, NEVER, 2) == 1);
}

static void
chosen_block_is_used_if_it_fits (void)
{
  struct governor governor = new_governor ();
  governor.chosen_block = 100;
  EXPECT (dswp_governor_block (&governor, NEVER, 2) == 100);
  dswp_governor_overflowed (&governor, 100);
  EXPECT (dswp_governor_block (&governor, NEVER, 2) == 50);
}

static void
trial_hides_no_loss (void)
{
  struct machine machine = {};
  struct governor governor = new_governor ();
  governor.is_on_trial = true;
  run (&machine, &governor, SECOND, SLOW);
  EXPECT (machine.pipelined_work > machine.work - machine.work / 20);
}

static void
skip_grows_for_short_entries_only (void)
{
  struct governor governor = new_governor ();
  uintptr_t skip = dswp_governor_skip (&governor, 1, ITERATION_TIME);
  EXPECT (skip == 1);
  for (int entry = 0; entry < 1000; entry++)
    skip = dswp_governor_skip (&governor, 1, ITERATION_TIME);
  EXPECT (skip > 1000 && skip < MILLISECOND / ITERATION_TIME);
  EXPECT (dswp_governor_skip (&governor, 1, MILLISECOND) == 0);
}

static void
extreme_estimates_saturate (void)
{
  struct governor governor;
  dswp_governor_init (&governor, UINTPTR_MAX);
  EXPECT (dswp_governor_time (&governor, UINTPTR_MAX) > SECOND);
  EXPECT (dswp_governor_block (&governor, NEVER, 2) == 1);
  dswp_governor_init (&governor, 0);
  EXPECT (dswp_governor_iterations (&governor, NEVER) > SECOND);
  EXPECT (dswp_governor_expect (&governor, UINTPTR_MAX) == 0);
}

const struct scenario scenarios[] = {
  SCENARIO (brief_loop_calls_no_workers, with_defaults),
  SCENARIO (gain_is_kept, with_defaults),
  SCENARIO (loss_is_bounded, with_defaults),
  SCENARIO (no_gain_wastes_little_cpu_time, with_defaults),
  SCENARIO (many_losing_loops_share_one_budget, with_defaults),
  SCENARIO (follows_a_changing_machine, with_defaults),
  SCENARIO (passing_stall_is_forgiven, with_defaults),
  SCENARIO (block_size_follows_cost_and_entry, with_defaults),
  SCENARIO (chosen_block_is_used_if_it_fits, with_defaults),
  SCENARIO (trial_hides_no_loss, with_defaults),
  SCENARIO (skip_grows_for_short_entries_only, with_defaults),
  SCENARIO (extreme_estimates_saturate, with_defaults),
  { 0 },
};
