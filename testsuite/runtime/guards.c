/* The range guard, against an oracle that visits every byte.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "runtime/abi.h"
#include "testsuite/runtime/support/scenario.h"
#include <string.h>
#include <sys/param.h>

enum
{
  CASES = 200000,
  /* Random extents stay within ARENA bytes, starting near its middle.  */
  ARENA = 2048,
  MOST_TRIPS = 6,
  MOST_INNER_LOOPS = 2,
  MOST_INNER_TRIPS = 4,
  EXTENT_WORDS = (sizeof (struct dswp_extent)
                  + MOST_INNER_LOOPS * sizeof (struct dswp_dimension))
                 / sizeof (uintptr_t),
  /* Where the fixed examples lie, and the size of their values.  */
  BASE = 1 << 20,
  WORD = 8
};

/* One access: like struct dswp_extent, with room for its dimensions.  */
struct access
{
  intptr_t address;
  intptr_t size;
  intptr_t step;
  struct dswp_dimension inner[MOST_INNER_LOOPS];
};

/* Two accesses to check.  */
struct pair
{
  struct access accesses[2];
  uintptr_t trips;
  bool may_coincide;
};

/* The context, as guard_holds last left it.  */
static uintptr_t (*extents)[EXTENT_WORDS];

static struct dswp_extent *
extent_of (size_t index)
{
  return (struct dswp_extent *)extents[index];
}

static enum dswp_outcome
leave (void *context, struct dswp_block *block)
{
  (void)context;
  block->count = block->exit = 1;
  return DSWP_DONE;
}

/* Whether the runtime takes a forced loop that has PAIR as its guard.  */
static bool
guard_holds (struct pair pair)
{
  static uintptr_t site[DSWP_SITE_WORDS];
  static const struct dswp_stage stage = { leave, DSWP_STAGE_ORDERED, 0, 0 };
  static const struct dswp_footprint footprints[]
      = { { .inner_loops = MOST_INNER_LOOPS }, { .offset = sizeof *extents, .inner_loops = MOST_INNER_LOOPS } };
  if (!extents)
    extents = calloc (LENGTH (footprints), sizeof *extents);
  EXPECT (extents);
  for (size_t index = 0; index < LENGTH (footprints); index++)
    {
      const struct access *access = &pair.accesses[index];
      struct dswp_extent *extent = extent_of (index);
      extent->address = access->address;
      extent->size = access->size;
      extent->step = access->step;
      memcpy (extent->inner, access->inner, sizeof access->inner);
    }
  const struct dswp_check check = { 0, 1, pair.may_coincide };
  const struct dswp_loop loop = { .site = site,
                                  .flags = DSWP_LOOP_FORCED,
                                  .stage_count = 1,
                                  .stages = &stage,
                                  .footprint_count = LENGTH (footprints),
                                  .footprints = footprints,
                                  .check_count = 1,
                                  .checks = &check };
  uintptr_t gate = 0;
  return DSWP_run_1 (&loop, extents, pair.trips, &gate);
}

/* Set a bit in BYTES for each iteration in which ACCESS touches that byte.  */
static void
mark (uint8_t *bytes, const struct access *access, uintptr_t trips)
{
  const struct dswp_dimension *inner = access->inner;
  for (uintptr_t trip = 0; trip < trips; trip++)
    for (uintptr_t row = 0; row <= inner[0].last_index; row++)
      for (uintptr_t column = 0; column <= inner[1].last_index; column++)
        for (intptr_t byte = 0; byte < access->size; byte++)
          bytes[access->address + trip * access->step + row * inner[0].step
                + column * inner[1].step + byte]
              |= 1U << trip;
}

static void
expect_tight_hull (const uint8_t *bytes, const struct dswp_extent *extent)
{
  static const uint8_t untouched[ARENA];
  const uintptr_t end = extent->low + extent->length;
  EXPECT (end <= ARENA && bytes[extent->low] && bytes[end - 1]);
  EXPECT (memcmp (bytes, untouched, extent->low) == 0);
  EXPECT (memcmp (bytes + end, untouched, ARENA - end) == 0);
}

/* Whether a byte touched in the iterations ONE and OTHER is a conflict.  */
static bool
is_conflict (unsigned one, unsigned other, bool may_coincide)
{
  return one && other
         && !(may_coincide && __builtin_popcount (one | other) == 1);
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

static void
agrees_with_the_oracle (void)
{
  unsigned interleaved_passes = 0;
  for (uint64_t seed = 0, done = 0; done < CASES; done++)
    {
      uint8_t bytes[2][ARENA] = { 0 };
      struct pair pair = { .trips = 1 + choose (&seed, MOST_TRIPS) };
      const intptr_t step = random_step (&seed) / 2;
      pair.may_coincide = choose (&seed, 4);
      pair.accesses[0] = random_access (&seed, step);
      pair.accesses[1] = random_access (&seed, step);
      const bool holds = guard_holds (pair);
      uintptr_t low = 0;
      uintptr_t high = ARENA;
      for (size_t index = 0; index < LENGTH (bytes); index++)
        {
          const struct dswp_extent *extent = extent_of (index);
          mark (bytes[index], &pair.accesses[index], pair.trips);
          expect_tight_hull (bytes[index], extent);
          low = MAX (low, extent->low);
          high = MIN (high, extent->low + extent->length);
        }
      EXPECT (holds || low < high);
      interleaved_passes += holds && low < high;
      for (uintptr_t at = low; holds && at < high; at++)
        EXPECT (!is_conflict (bytes[0][at], bytes[1][at], pair.may_coincide));
    }
  EXPECT (interleaved_passes > CASES / 100);
}

static bool
holds_with_itself (struct access access, uintptr_t trips)
{
  return guard_holds ((struct pair){ { access, access }, trips, true });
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
  EXPECT (holds_with_itself (element, DSWP_UNCOUNTED));
  EXPECT (holds_with_itself (row, width));
  EXPECT (holds_with_itself (column, width));
  EXPECT (!holds_with_itself (column, width + 1));
}

/* Whether ACCESS, over TRIPS iterations, is found to miss the word at BASE. */
static bool
misses_base (struct access access, uintptr_t trips)
{
  return guard_holds ((struct pair){
      { access, { .address = BASE, .size = WORD } }, trips, 0 });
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

static const char *const alone[] = { "DSWP_THREADS=1", NULL };

const struct scenario scenarios[] = {
  SCENARIO (agrees_with_the_oracle, alone),
  SCENARIO (passes_elements_rows_and_columns, alone),
  SCENARIO (extreme_extents_do_not_wrap, alone),
  { 0 },
};
