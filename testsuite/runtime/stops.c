/* Stops: blocks are dropped, state is restored, and the block is redone.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/runtime/support/compare.h"
#include "testsuite/runtime/support/scenario.h"

static const uintptr_t places[] = { 1, 2, 8, 77, USUAL_TRIPS };

static void
expect_stop (enum shape shape, struct input input)
{
  const struct conduct conduct = expect_exact_forced (shape, input);
  EXPECT (!conduct.declined && conduct.stops > 0);
}

static void
late_exits (void)
{
  for (enum shape shape = STOPPING; shape < SHAPES; shape++)
    for (size_t index = 0; index < LENGTH (places); index++)
      {
        struct input input
            = { .trips = USUAL_TRIPS, .late_exit = places[index] };
        expect_stop (shape, input);
        input.uncounted = true;
        expect_stop (shape, input);
      }
}

static void
late_exit_precedes_early_exit (void)
{
  for (size_t index = 0; index < LENGTH (places); index++)
    expect_stop (STOPPING, (struct input){ .trips = USUAL_TRIPS,
                                           .late_exit = places[index],
                                           .early_exit = places[index] + 1 });
}

static void
conflicts (void)
{
  for (enum shape shape = STOPPING; shape < SHAPES; shape++)
    for (size_t index = 0; index < LENGTH (places); index++)
      expect_stop (shape, (struct input){ .trips = USUAL_TRIPS,
                                          .conflict_period = places[index] });
}

static void
giant_rows (void)
{
  for (size_t index = 0; index < LENGTH (places); index++)
    expect_stop (STREAMING, (struct input){ .trips = USUAL_TRIPS,
                                            .row_length = 3,
                                            .giant_row = places[index] });
}

static void
overflow_shrinks_blocks_until_they_fit (void)
{
  const struct input input = { .trips = 100, .row_length = GIANT_ROW / 3 };
  struct sample sample;
  sample_init (&sample, STREAMING, LOOP_FORCED);
  EXPECT (expect_exact (&sample, input).stops > 0);
  EXPECT (expect_exact (&sample, input).stops == 0);
}

const struct scenario scenarios[] = {
  SCENARIO (late_exits, with_any_team),
  SCENARIO (late_exit_precedes_early_exit, with_any_team),
  SCENARIO (conflicts, with_any_team),
  SCENARIO (giant_rows, with_any_team),
  SCENARIO (overflow_shrinks_blocks_until_they_fit, with_workers),
  { 0 },
};
