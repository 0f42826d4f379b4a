/* Ordered, parallel and caller-bound stages, in counted and uncounted loops.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "runtime/pipeline/block.h"
#include "testsuite/runtime/support/compare.h"
#include "testsuite/runtime/support/scenario.h"

static const uintptr_t lengths[] = { 1, 2, 4, 5, 29, 3000 };

static void
counted_loops (void)
{
  const bool has_workers = number_in ("DSWP_THREADS") > 1;
  for (enum shape shape = USUAL; shape < SHAPES; shape++)
    for (size_t index = 0; index < LENGTH (lengths); index++)
      {
        const struct conduct conduct = expect_exact_forced (
            shape, (struct input){ .trips = lengths[index] });
        EXPECT (!conduct.declined && !conduct.stops);
        EXPECT ((conduct.worker_runs > 0) == has_workers);
      }
}

static void
expect_early_exit (enum shape shape, struct input input)
{
  const struct conduct conduct = expect_exact_forced (shape, input);
  EXPECT (!conduct.declined && !conduct.stops);
}

static void
early_exits (void)
{
  static const enum shape shapes[]
      = { USUAL, ALL_ORDERED, WALK_ON_CALLER, STOPPING };
  for (size_t shape = 0; shape < LENGTH (shapes); shape++)
    for (size_t index = 0; index < LENGTH (lengths); index++)
      {
        struct input input
            = { .trips = lengths[index], .early_exit = lengths[index] };
        expect_early_exit (shapes[shape], input);
        input.trips += USUAL_TRIPS;
        expect_early_exit (shapes[shape], input);
        input.uncounted = true;
        expect_early_exit (shapes[shape], input);
      }
}

/* The trip count is only a bound, and predicts no exit.  */
static void
bounded_loop_gets_no_empty_block (void)
{
  for (size_t index = 0; index < LENGTH (lengths); index++)
    {
      struct sample sample;
      sample_init (&sample, STOPPING_PARALLEL, LOOP_FORCED);
      sample.loop.counted_exit = 0;
      expect_exact (&sample, (struct input){ .trips = lengths[index],
                                             .late_exit = lengths[index] });
    }
}

static void
expect_bounded_block (const struct context *context, enum stage stage,
                      const struct dswp_block *block)
{
  (void)context, (void)stage;
  EXPECT (block->count * (sizeof (uint64_t) + sizeof (double)) < BLOCK_BYTES);
}

static void
long_loop_keeps_blocks_bounded (void)
{
  expect_exact_forced (USUAL, (struct input){ .trips = LONG_TRIPS / 4,
                                              .visit = expect_bounded_block });
}

const struct scenario scenarios[] = {
  SCENARIO (counted_loops, with_any_team),
  SCENARIO (early_exits, with_any_team),
  SCENARIO (bounded_loop_gets_no_empty_block, with_any_team),
  SCENARIO (long_loop_keeps_blocks_bounded, with_any_team),
  { 0 },
};
