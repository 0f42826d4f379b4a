/* Loops that are not forced.  What the governor does depends on timing, so a
   scenario repeats its entry until the awaited thing has happened.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/runtime/support/compare.h"
#include "testsuite/runtime/support/scenario.h"
#include <unistd.h>

static const char *const alone[] = { "DSWP_THREADS=1", nullptr };

/* On a busy machine a worker may have no CPU but the caller's.  */
static void
make_way (const struct context *context, enum stage stage,
          const struct dswp_block *block)
{
  (void)stage, (void)block;
  if (!context->worker_runs)
    usleep (1);
}

static void
expect_workers_in_the_end (enum shape shape, uintptr_t flags,
                           struct input input)
{
  struct sample sample;
  sample_init (&sample, shape, flags);
  input.visit = make_way;
  while (!expect_exact (&sample, input).worker_runs)
    continue;
}

static void
counted_loop_gets_workers (void)
{
  expect_workers_in_the_end (
      USUAL, LOOP_EXACT_TRIPS,
      (struct input){ .trips = LONG_TRIPS, .domain_error = 1 });
}

static void
uncounted_loop_gets_workers (void)
{
  expect_workers_in_the_end (STREAMING, 0,
                             (struct input){ .trips = LONG_TRIPS,
                                             .uncounted = true,
                                             .late_exit = LONG_TRIPS - 1,
                                             .row_length = 2 });
}

static void
many_modest_entries_get_workers (void)
{
  expect_workers_in_the_end (USUAL, LOOP_EXACT_TRIPS,
                             (struct input){ .trips = LONG_TRIPS / 20 });
}

static void
pinned_loop_gets_workers (void)
{
  expect_workers_in_the_end (USUAL, LOOP_FIXED_BLOCKS | LOOP_EXACT_TRIPS,
                             (struct input){ .trips = LONG_TRIPS });
}

static void
short_entries_close_the_gate (void)
{
  emulators_lack ("the speed to make an entry short");
  struct sample sample;
  sample_init (&sample, USUAL, LOOP_EXACT_TRIPS);
  while (sample.gate < USUAL_TRIPS)
    expect_exact (&sample, (struct input){ .trips = 3 });
  EXPECT (expect_exact (&sample, (struct input){ .trips = 3 }).declined);
  EXPECT (
      !expect_exact (&sample, (struct input){ .trips = LONG_TRIPS }).declined);
}

static void
one_thread_shuts_the_gate_for_good (void)
{
  struct sample sample;
  sample_init (&sample, USUAL, LOOP_EXACT_TRIPS);
  EXPECT (
      expect_exact (&sample, (struct input){ .trips = LONG_TRIPS }).declined);
  EXPECT (sample.gate == UINTPTR_MAX && living_threads () == 1);
}

static void
giant_first_row_is_left_to_the_inner_loop (void)
{
  struct sample sample;
  sample_init (&sample, STREAMING, LOOP_EXACT_TRIPS);
  EXPECT (expect_exact (&sample, (struct input){ .trips = 2, .giant_row = 1 })
              .declined);
}

/* The stages check that a block which ends the loop has its exit.  */
static void
only_row_is_probed_with_its_exit (void)
{
  struct sample sample;
  sample_init (&sample, STREAMING, LOOP_EXACT_TRIPS);
  EXPECT (expect_exact (&sample, (struct input){ .trips = 1, .row_length = 1 })
              .stage_runs);
}

static void
pinned_loop_always_runs_as_stages (void)
{
  for (uintptr_t forced = 0; forced <= LOOP_FORCED; forced++)
    {
      struct sample sample;
      sample_init (&sample, USUAL, LOOP_FIXED_BLOCKS | forced);
      for (uintptr_t trips = 1; trips < USUAL_TRIPS; trips += 1 + trips / 8)
        EXPECT (!expect_exact (&sample, (struct input){ .trips = trips,
                                                        .range_error = 2 })
                     .declined);
    }
}

const struct scenario scenarios[] = {
  SCENARIO (counted_loop_gets_workers, with_workers),
  SCENARIO (uncounted_loop_gets_workers, with_workers),
  SCENARIO (many_modest_entries_get_workers, with_workers),
  SCENARIO (pinned_loop_gets_workers, with_workers),
  SCENARIO (short_entries_close_the_gate, with_workers),
  SCENARIO (one_thread_shuts_the_gate_for_good, alone),
  SCENARIO (giant_first_row_is_left_to_the_inner_loop, with_workers),
  SCENARIO (only_row_is_probed_with_its_exit, with_workers),
  SCENARIO (pinned_loop_always_runs_as_stages, with_any_team),
  { 0 },
};
