/* Guards on affine footprints, against an oracle that visits every byte.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/runtime/support/guard.h"

constexpr int CASES = 200000;
constexpr int MOST_TRIPS = 6;
constexpr int MOST_INNER_TRIPS = 4;

static struct guard
comparison (enum dswp_check_kind kind, struct access one, struct access other)
{
  struct guard guard = {};
  add_access (&guard, one);
  add_check (&guard, kind, 0, add_access (&guard, other));
  return guard;
}

static intptr_t
random_step (uint64_t *seed)
{
  static const intptr_t steps[] = { 0, 1, 2, 3, 4, 8, 12, 16, 24, 48, 96 };
  const intptr_t step = steps[choose (seed, LENGTH (steps))];
  return choose (seed, 3) ? step : -step;
}

static struct access
random_access (uint64_t *seed, intptr_t likely_step)
{
  struct access access = { .address = ARENA / 2 };
  access.address += choose (seed, 2) ? choose (seed, WORD) : 0;
  access.address += random_step (seed);
  access.size = 1L << choose (seed, 4);
  access.step = choose (seed, 4) ? likely_step : random_step (seed) / 2;
  for (size_t index = choose (seed, MOST_INNER_LOOPS + 1); index; index--)
    {
      access.inner[index - 1].step = random_step (seed);
      access.inner[index - 1].last_index = choose (seed, MOST_INNER_TRIPS);
    }
  return access;
}

/* Whether the hulls of the two footprints of GUARD meet from FIRST up to END.
 * This also checks them.  */
static bool
hulls_meet (struct guard guard, uintptr_t first, uintptr_t end)
{
  guard.check_count = 0;
  EXPECT (reach (&guard, first, end) == end);
  expect_tight_hull (&guard, 0, first, end);
  expect_tight_hull (&guard, 1, first, end);
  return guard.extents[0].low < guard.extents[1].low + guard.extents[1].length
         && guard.extents[1].low
                < guard.extents[0].low + guard.extents[0].length;
}

/* The stretch has no conflict, and goes at least as far as the hulls are
 * apart.  */
static void
agrees_with_the_oracle (void)
{
  unsigned interleaved_passes = 0, partial_passes = 0;
  for (uint64_t seed = 0, done = 0; done < CASES; done++)
    {
      const uintptr_t end = 1 + choose (&seed, MOST_TRIPS);
      const uintptr_t first = choose (&seed, 2) ? choose (&seed, end) : 0;
      const intptr_t step = random_step (&seed) / 2;
      const struct access one = random_access (&seed, step);
      const struct access other = random_access (&seed, step);
      struct guard guard = comparison (choose (&seed, 4) ? DSWP_CHECK_IN_STEP
                                                         : DSWP_CHECK_APART,
                                       one, other);
      const uintptr_t found = reach (&guard, first, end);
      const bool meet = hulls_meet (guard, first, found + (found < end));
      EXPECT (found <= true_reach (&guard, first, end));
      EXPECT (found == end || meet);
      for (size_t index = 0; found > first && index < 2; index++)
        expect_tight_hull (&guard, index, first, found);
      interleaved_passes += found == end && meet;
      partial_passes += first < found && found < end;
    }
  EXPECT (interleaved_passes > CASES / 100 && partial_passes > CASES / 100);
}

/* An array against itself at each distance, and against one of its elements.
 */
static void
plain_stretches_are_the_longest (void)
{
  for (intptr_t step = -2L * WORD; step <= 2L * WORD; step += WORD)
    for (intptr_t distance = -ORACLE_TRIPS; distance <= ORACLE_TRIPS;
         distance++)
      for (uintptr_t first = 0; step && first < ORACLE_TRIPS; first++)
        {
          const struct access array = { ARENA / 2, WORD, step, { { 0 } } };
          struct access other = array;
          other.address += distance * step;
          struct guard shifted = comparison (DSWP_CHECK_IN_STEP, array, other);
          other.step = 0;
          struct guard fixed = comparison (DSWP_CHECK_APART, array, other);
          EXPECT (reach (&shifted, first, ORACLE_TRIPS)
                  == true_reach (&shifted, first, ORACLE_TRIPS));
          EXPECT (reach (&fixed, first, ORACLE_TRIPS)
                  == true_reach (&fixed, first, ORACLE_TRIPS));
        }
}

static void
the_strictest_check_decides (void)
{
  const intptr_t near = 10, far = 30;
  for (size_t order = 0; order < 2; order++)
    {
      struct guard guard = {};
      add_access (&guard, (struct access){ BASE, WORD, WORD, { { 0 } } });
      add_access (&guard, (struct access){ .address = BASE + near * WORD,
                                           .size = WORD });
      add_access (&guard, (struct access){ .address = BASE + far * WORD,
                                           .size = WORD });
      add_check (&guard, DSWP_CHECK_APART, 0, 1 + order);
      add_check (&guard, DSWP_CHECK_APART, 0, 2 - order);
      EXPECT (reach (&guard, 0, DSWP_UNCOUNTED) == near);
      EXPECT (reach (&guard, near + 1, DSWP_UNCOUNTED) == far);
    }
}

static uintptr_t
reach_with_itself (struct access access, uintptr_t trips)
{
  struct guard guard = comparison (DSWP_CHECK_IN_STEP, access, access);
  return reach (&guard, 0, trips);
}

static void
passes_elements_rows_and_columns (void)
{
  const intptr_t width = 100;
  const struct access element = { BASE, WORD, WORD, { { 0 } } };
  const struct access row
      = { BASE, WORD, width * WORD, { { WORD, width - 1 } } };
  const struct access column
      = { BASE, WORD, WORD, { { width * WORD, width - 1 } } };
  EXPECT (reach_with_itself (element, DSWP_UNCOUNTED) == DSWP_UNCOUNTED);
  EXPECT (reach_with_itself (row, width) == width);
  EXPECT (reach_with_itself (column, width) == width);
  EXPECT (reach_with_itself (column, width + 1) == width);
}

/* Whether ACCESS, over TRIPS iterations, is found to miss the word at BASE. */
static bool
misses_base (struct access access, uintptr_t trips)
{
  struct guard guard
      = comparison (DSWP_CHECK_APART, access,
                    (struct access){ .address = BASE, .size = WORD });
  return reach (&guard, 0, trips) == trips;
}

static void
extreme_extents_do_not_wrap (void)
{
  struct access access = { BASE + WORD, WORD, INTPTR_MAX, { { 0 } } };
  EXPECT (misses_base (access, DSWP_UNCOUNTED));
  access.step = INTPTR_MIN;
  EXPECT (!misses_base (access, DSWP_UNCOUNTED));
  access.step = 0;
  access.inner[0] = (struct dswp_dimension){ -WORD, UINTPTR_MAX };
  EXPECT (!misses_base (access, 1));

  const struct access from_below_zero = { -BASE, WORD, BASE, { { 0 } } };
  EXPECT (misses_base (from_below_zero, 2));
  EXPECT (!misses_base (from_below_zero, 3));
}

const struct scenario scenarios[] = {
  SCENARIO (agrees_with_the_oracle, with_defaults),
  SCENARIO (plain_stretches_are_the_longest, with_defaults),
  SCENARIO (the_strictest_check_decides, with_defaults),
  SCENARIO (passes_elements_rows_and_columns, with_defaults),
  SCENARIO (extreme_extents_do_not_wrap, with_defaults),
  { 0 },
};
