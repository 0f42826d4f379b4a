/* Random pipelines from several callers at once, for the sanitizers to watch.
   STRESS_RUNS sets how many there are in each environment.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/runtime/support/compare.h"
#include "testsuite/runtime/support/gather.h"
#include "testsuite/runtime/support/scenario.h"
#include <unistd.h>

constexpr int DEFAULT_RUNS = 500;
constexpr int CALLERS = 2;
/* Callers end after so many runs, and the team with them.  */
constexpr int RUNS_PER_GENERATION = 250;
constexpr int MOST_TRIPS = 48;
/* One entry in so many is long and governed, or has a giant row.  */
constexpr int GOVERNED_ODDS = 400;
constexpr int GIANT_ROW_ODDS = 50;
/* One in so many has scratch, and runs in stretches.  */
constexpr int GATHER_ODDS = 5;
/* A caller that found the team taken waits this long.  */
constexpr int BACK_OFF_MICROSECONDS = 500;

/* These only count, so they are relaxed.  */
static atomic_ulong runs;
static atomic_ulong runs_with_workers;
static atomic_ulong next_caller;

/* The run at which the present callers end.  */
static unsigned long goal;

static unsigned long
add_to (atomic_ulong *counter, unsigned long amount)
{
  return atomic_fetch_add_explicit (counter, amount, memory_order_relaxed);
}

/* An iteration of TRIPS, or as often none.  */
static uintptr_t
maybe_iteration (uint64_t *seed, uintptr_t trips)
{
  return choose (seed, 2) ? 1 + choose (seed, trips) : 0;
}

static struct input
random_input (uint64_t *seed, enum shape shape, uintptr_t trips)
{
  struct input input = { .trips = trips };
  input.domain_error = maybe_iteration (seed, trips);
  input.range_error = maybe_iteration (seed, trips);
  if (shape != ALL_PARALLEL && shape != STOPPING_PARALLEL)
    input.early_exit = maybe_iteration (seed, trips);
  input.uncounted = input.early_exit && choose (seed, 2);
  if (shape >= STOPPING)
    {
      input.late_exit = maybe_iteration (seed, trips);
      input.conflict_period = maybe_iteration (seed, trips);
    }
  if (shape == STREAMING)
    {
      input.row_length = choose (seed, 4);
      if (choose (seed, GIANT_ROW_ODDS) == 0)
        input.giant_row = maybe_iteration (seed, trips);
    }
  return input;
}

static struct conduct
run_random_loop (uint64_t *seed)
{
  const enum shape shape = choose (seed, SHAPES);
  const bool governed = choose (seed, GOVERNED_ODDS) == 0;
  const bool pinned = shape < STOPPING && choose (seed, 4) == 0;
  const uintptr_t trips
      = 1 + choose (seed, governed ? LONG_TRIPS / 4 : MOST_TRIPS);
  struct sample sample;
  sample_init (&sample, shape,
               (governed ? 0 : LOOP_FORCED)
                   | (pinned ? LOOP_FIXED_BLOCKS : 0));
  return expect_exact (&sample, random_input (seed, shape, trips));
}

/* The counts in the result are of iterations.  */
static struct conduct
run_random_gather (uint64_t *seed)
{
  const struct gather_conduct conduct = expect_exact_gather (
      random_gather (seed, 1 + choose (seed, MOST_TRIPS)));
  return (struct conduct){ .stage_runs = conduct.pipelined,
                           .worker_runs = conduct.on_workers };
}

static void *
call_until_goal (void *unused)
{
  uint64_t seed = mix_bits (add_to (&next_caller, 1));
  while (add_to (&runs, 0) < goal)
    {
      const struct conduct conduct = choose (&seed, GATHER_ODDS)
                                         ? run_random_loop (&seed)
                                         : run_random_gather (&seed);
      add_to (&runs, conduct.stage_runs > 0);
      add_to (&runs_with_workers, conduct.worker_runs > 0);
      if (!conduct.worker_runs)
        usleep (BACK_OFF_MICROSECONDS);
    }
  return unused;
}

static void
random_pipelines (void)
{
  const unsigned long wanted
      = getenv ("STRESS_RUNS") ? number_in ("STRESS_RUNS") : DEFAULT_RUNS;
  while (runs_with_workers < wanted)
    {
      pthread_t threads[CALLERS];
      goal = runs + RUNS_PER_GENERATION;
      for (size_t index = 0; index < CALLERS; index++)
        EXPECT (
            pthread_create (&threads[index], nullptr, call_until_goal, nullptr)
            == 0);
      for (size_t index = 0; index < CALLERS; index++)
        pthread_join (threads[index], nullptr);
    }
  printf ("%lu pipeline runs with workers, on %lu threads\n",
          runs_with_workers, number_in ("DSWP_THREADS"));
}

static const char *const environments[]
    = { "DSWP_THREADS=2", "DSWP_THREADS=3;DSWP_BLOCK=2", "DSWP_THREADS=4",
        "DSWP_THREADS=8", nullptr };

const struct scenario scenarios[] = {
  SCENARIO (random_pipelines, environments),
  { 0 },
};
