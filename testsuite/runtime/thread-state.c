/* errno, and the floating-point flags and modes, across threads.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/runtime/support/compare.h"
#include "testsuite/runtime/support/scenario.h"
#include <fenv.h>
#ifdef __SSE__
#include <xmmintrin.h>
#endif

static void
last_error_wins (void)
{
  static const uintptr_t places[] = { 0, 1, 3, 200, USUAL_TRIPS };
  for (size_t first = 0; first < LENGTH (places); first++)
    for (size_t second = 0; second < LENGTH (places); second++)
      expect_exact_forced (USUAL,
                           (struct input){ .trips = USUAL_TRIPS,
                                           .domain_error = places[first],
                                           .range_error = places[second] });
}

static void
errors_past_an_exit_are_dropped (void)
{
  for (uintptr_t last = 1; last < USUAL_TRIPS; last *= 3)
    for (uintptr_t distance = 1; distance < USUAL_TRIPS; distance *= 5)
      expect_exact_forced (STOPPING,
                           (struct input){ .trips = USUAL_TRIPS,
                                           .late_exit = last,
                                           .range_error = last - 1,
                                           .domain_error = last + distance });
}

/* The first loop leaves a flag raised on a worker, since the caller has it. */
static void
earlier_flags_stay_and_do_not_come_back (void)
{
  feraiseexcept (FE_INVALID | FE_DIVBYZERO);
  expect_exact_forced (
      USUAL, (struct input){ .trips = USUAL_TRIPS, .domain_error = 1 });
  feclearexcept (FE_ALL_EXCEPT);
  EXPECT (workers_take_part ());
}

static void
workers_follow_the_rounding_mode (void)
{
  static const int modes[]
      = { FE_UPWARD, FE_DOWNWARD, FE_TONEAREST, FE_TOWARDZERO };
  for (size_t index = 0; index < LENGTH (modes); index++)
    {
      fesetround (modes[index]);
      /* With one term, no rounding of the sum hides a wrong last bit.  */
      EXPECT (expect_exact_forced (USUAL, (struct input){ .trips = 1 })
                  .worker_runs);
      EXPECT (workers_take_part ());
      EXPECT (fegetround () == modes[index]);
    }
}

static void
expect_declined (void)
{
  EXPECT (expect_exact_forced (USUAL, (struct input){ .trips = USUAL_TRIPS })
              .declined);
}

static void
traps_keep_the_original_loop (void)
{
  if (feenableexcept (FE_DIVBYZERO) >= 0)
    expect_declined ();
  fedisableexcept (FE_DIVBYZERO);
#ifdef __SSE__
  _MM_SET_EXCEPTION_MASK (_MM_MASK_MASK & ~_MM_MASK_DIV_ZERO);
  expect_declined ();
  _MM_SET_EXCEPTION_MASK (_MM_MASK_MASK);
#endif
  EXPECT (workers_take_part ());
}

const struct scenario scenarios[] = {
  SCENARIO (last_error_wins, with_any_team),
  SCENARIO (errors_past_an_exit_are_dropped, with_any_team),
  SCENARIO (earlier_flags_stay_and_do_not_come_back, with_workers),
  SCENARIO (workers_follow_the_rounding_mode, with_workers),
  SCENARIO (traps_keep_the_original_loop, with_workers),
  { 0 },
};
