/* Loops whose guard holds only in stretches, with scratch copies and errno in
   two stages.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/runtime/support/compare.h"
#include "testsuite/runtime/support/gather.h"
#include "testsuite/runtime/support/scenario.h"

constexpr int CASES = 150;
constexpr int GOVERNED = LOOP_EXACT_TRIPS;
constexpr int FORCED = LOOP_EXACT_TRIPS | LOOP_FORCED;
/* More than the guard looks ahead in a loop that may end at any time.  */
constexpr int WINDOWED_TRIPS = 30000;
/* More scratch than a thread is given.  */
constexpr int HUGE_SCRATCH = 1 << 30;

static struct gather_conduct
run_at_distance (uintptr_t flags, uintptr_t trips, uintptr_t distance)
{
  return expect_exact_gather (
      (struct gather){ .trips = trips, .flags = flags, .distance = distance });
}

static void
random_conflicts_are_exact (void)
{
  unsigned mixed = 0;
  for (uint64_t seed = 0, done = 0; done < CASES; done++)
    {
      const struct gather input
          = random_gather (&seed, 1 + choose (&seed, USUAL_TRIPS));
      const uintptr_t pipelined = expect_exact_gather (input).pipelined;
      mixed += pipelined > 0 && pipelined < input.trips;
    }
  EXPECT (mixed > 0);
}

static void
every_stretch_is_pipelined (void)
{
  for (uintptr_t distance = 2; distance < USUAL_TRIPS; distance *= 3)
    EXPECT (run_at_distance (FORCED, USUAL_TRIPS, distance).pipelined
            == USUAL_TRIPS);
}

static void
every_window_is_pipelined (void)
{
  EXPECT (run_at_distance (LOOP_FORCED, WINDOWED_TRIPS, 0).pipelined
          == WINDOWED_TRIPS);
}

static void
short_stretches_keep_the_original_loop (void)
{
  EXPECT (run_at_distance (FORCED, USUAL_TRIPS, 1).declined);
  EXPECT (run_at_distance (GOVERNED, LONG_TRIPS, 2).declined);
}

/* What the governor does depends on timing, so this repeats.  */
static void
long_stretches_get_workers (void)
{
  while (!run_at_distance (GOVERNED, LONG_TRIPS, LONG_TRIPS / 3).on_workers)
    continue;
}

static void
all_but_the_last_block_use_copies (void)
{
  const struct gather_conduct conduct
      = run_at_distance (FORCED, USUAL_TRIPS, 0);
  EXPECT (conduct.on_workers > 0);
  EXPECT (conduct.in_copies > USUAL_TRIPS / 2
          && conduct.in_copies < USUAL_TRIPS);
}

static void
huge_scratch_is_not_copied (void)
{
  EXPECT (
      !expect_exact_gather ((struct gather){ .trips = USUAL_TRIPS,
                                             .flags = FORCED,
                                             .scratch_size = HUGE_SCRATCH })
           .pipelined);
}

static void
last_error_of_two_stages_wins (void)
{
  static const uintptr_t places[]
      = { 0, 1, 2, 200, 201, USUAL_TRIPS - 1, USUAL_TRIPS };
  for (size_t first = 0; first < LENGTH (places); first++)
    for (size_t second = 0; second < LENGTH (places); second++)
      EXPECT (
          expect_exact_gather ((struct gather){ .trips = USUAL_TRIPS,
                                                .flags = FORCED,
                                                .load_error = places[first],
                                                .save_error = places[second] })
              .pipelined
          == USUAL_TRIPS);
}

const struct scenario scenarios[] = {
  SCENARIO (random_conflicts_are_exact, with_any_team),
  SCENARIO (every_stretch_is_pipelined, with_any_team),
  SCENARIO (every_window_is_pipelined, with_workers),
  SCENARIO (short_stretches_keep_the_original_loop, with_workers),
  SCENARIO (long_stretches_get_workers, with_workers),
  SCENARIO (all_but_the_last_block_use_copies, with_workers),
  SCENARIO (huge_scratch_is_not_copied, with_workers),
  SCENARIO (last_error_of_two_stages_wins, with_any_team),
  { 0 },
};
