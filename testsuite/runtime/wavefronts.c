/* Loops whose iterations are time steps over rows, and loops that the runtime
   must take whole or not at all.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "runtime/guard/span.h"
#include "testsuite/runtime/support/guard.h"
#include <pthread.h>
#include <string.h>
#include <sys/param.h>

constexpr int LAG_CASES = 20000;
constexpr int WAVEFRONT_CASES = 60;
constexpr int ROWS = 200;
/* The farthest that a row looks, either way.  */
constexpr int MARGIN = ROWS;
constexpr int MOST_STEPS = 3 * DSWP_MAX_STAGES;
constexpr int FORCED = LOOP_EXACT_TRIPS | LOOP_FORCED;

static struct access
random_access (uint64_t *seed, intptr_t step)
{
  struct access access = { .address = ARENA / 2 + (intptr_t)choose (seed, 96),
                           .size = 1 + (intptr_t)choose (seed, WORD),
                           .step = step };
  for (size_t loop = choose (seed, MOST_INNER_LOOPS + 1); loop--;)
    access.inner[loop]
        = (struct dswp_dimension){ (intptr_t)choose (seed, 129) - 64,
                                   choose (seed, 4) };
  return access;
}

static struct shape
shape_of (const struct guard *guard, size_t footprint)
{
  return (
      struct shape){ (const struct dswp_extent *)&guard->extents[footprint],
                     guard->footprints[footprint].inner_loops, 0 };
}

/* The most iterations between two that share a byte of GUARD's footprints.  */
static uintptr_t
true_lag (const struct guard *guard)
{
  const struct marks one = marks_of (guard, 0, 0, ORACLE_TRIPS);
  const struct marks other = marks_of (guard, 1, 0, ORACLE_TRIPS);
  int lag = 0;
  for (size_t byte = 0; byte < ARENA; byte++)
    for (int i = 0; one.bytes[byte] >> i; i++)
      for (int j = 0; other.bytes[byte] >> j; j++)
        if (one.bytes[byte] >> i & other.bytes[byte] >> j & 1)
          lag = MAX (lag, abs (i - j));
  return lag;
}

static void
lag_is_never_too_small (void)
{
  unsigned tight = 0;
  for (uint64_t seed = 0, done = 0; done < LAG_CASES; done++)
    {
      struct guard guard = {};
      const intptr_t step = (intptr_t)choose (&seed, 65) - 32;
      add_access (&guard, random_access (&seed, step));
      add_access (&guard,
                  random_access (&seed, choose (&seed, 8) ? step : -step));
      const uintptr_t least = true_lag (&guard);
      const uintptr_t lag = dswp_shapes_lag (
          shape_of (&guard, 0), shape_of (&guard, 1), ORACLE_TRIPS);
      EXPECT (lag >= least);
      tight += least && lag == least;
    }
  EXPECT (tight > LAG_CASES / 100);
}

/* The context of a loop in which each cell takes in the one DISTANCE on.  */
struct relaxation
{
  struct dswp_wavefront grid;
  struct guard guard;
  intptr_t distance;
  pthread_t caller;
  _Atomic bool met_worker;
  uint64_t cells[MARGIN + ROWS + MARGIN];
};

static enum dswp_outcome
relax (void *context, struct dswp_block *block)
{
  struct relaxation *state = context;
  EXPECT (block->count && block->first + block->count <= ROWS);
  if (!pthread_equal (pthread_self (), state->caller))
    state->met_worker = true;
  uint64_t *cell = state->cells + MARGIN + block->first;
  for (uintptr_t left = block->count; left--; cell++)
    *cell = mix_bits (*cell + 3 * cell[state->distance]);
  return DSWP_DONE;
}

struct conduct
{
  bool is_taken;
  bool met_worker;
  uintptr_t lag;
};

/* Offer the runtime TRIPS iterations of a loop with FLAGS.  Fail unless it
   runs them exactly, or declines and changes nothing.  */
static struct conduct
offer (uintptr_t flags, uintptr_t trips, intptr_t distance)
{
  const bool has_steps = flags & LOOP_WAVEFRONT;
  struct relaxation state
      = { .grid.rows = ROWS, .distance = distance, .caller = pthread_self () };
  for (size_t index = 0; index < LENGTH (state.cells); index++)
    state.cells[index] = index;
  struct relaxation expected = state;

  const intptr_t first = (intptr_t)(state.cells + MARGIN);
  add_access (&state.guard,
              (struct access){ .address = first, .size = WORD, .step = WORD });
  add_access (&state.guard,
              (struct access){ .address = first + distance * WORD,
                               .size = WORD,
                               .step = WORD });
  add_check (&state.guard, has_steps ? DSWP_CHECK_LAGS : DSWP_CHECK_IN_STEP, 0,
             1);
  for (size_t index = 0; index < state.guard.footprint_count; index++)
    state.guard.footprints[index].offset
        += offsetof (struct relaxation, guard.extents);

  static uintptr_t site[DSWP_SITE_WORDS];
  static const struct dswp_stage stage = { .run = relax };
  struct dswp_loop loop = { .name = "relaxation",
                            .function = "offer",
                            .site = site,
                            .cycles = ROWS,
                            .counted_exit = 1,
                            .whole = relax,
                            .stage_count = 1,
                            .stages = &stage };
  set_traits (&loop, flags);
  install_guard (&loop, &state.guard);
  uintptr_t gate = 0;
  const bool is_taken = DSWP_run_2 (&loop, &state, trips, &gate);

  for (uintptr_t left = has_steps ? trips : 1; is_taken && left--;)
    relax (&expected,
           &(struct dswp_block){ .count = has_steps ? ROWS : trips });
  EXPECT (!memcmp (state.cells, expected.cells, sizeof state.cells));
  return (struct conduct){ is_taken, state.met_worker, state.grid.lag };
}

static struct conduct
offer_steps (uintptr_t trips, intptr_t distance)
{
  return offer (FORCED | LOOP_WAVEFRONT, trips, distance);
}

static void
random_steps_are_exact (void)
{
  for (uint64_t seed = 0, done = 0; done < WAVEFRONT_CASES; done++)
    {
      const intptr_t distance = (intptr_t)choose (&seed, ROWS / 2) - ROWS / 4;
      const struct conduct conduct
          = offer_steps (1 + choose (&seed, MOST_STEPS), distance);
      EXPECT (conduct.is_taken);
      EXPECT (conduct.lag == (uintptr_t)labs (distance));
    }
}

static void
steps_get_workers (void)
{
  EXPECT (offer_steps (MOST_STEPS, 1).met_worker);
}

static void
long_lags_keep_the_original_loop (void)
{
  EXPECT (!offer_steps (MOST_STEPS, ROWS / 2).is_taken);
  EXPECT (!offer_steps (MOST_STEPS, 1 - ROWS).is_taken);
  EXPECT (offer_steps (MOST_STEPS, ROWS).is_taken);
}

static void
all_or_nothing_has_no_stretches (void)
{
  const uintptr_t whole = FORCED | LOOP_ALL_OR_NOTHING;
  for (intptr_t distance = 2; distance < ROWS; distance *= 3)
    {
      EXPECT (offer (FORCED, ROWS, distance).is_taken);
      EXPECT (!offer (whole, ROWS, distance).is_taken);
      EXPECT (offer (whole, distance, distance).is_taken);
    }
}

/* The governor may run a short entry alone before it looks at the guard.  */
static void
all_or_nothing_is_guarded_first (void)
{
  const uintptr_t whole = LOOP_EXACT_TRIPS | LOOP_ALL_OR_NOTHING;
  for (unsigned done = 0; done < WAVEFRONT_CASES; done++)
    {
      offer (whole, ROWS, ROWS);
      EXPECT (!offer (whole, ROWS, ROWS - 1).is_taken);
    }
}

const struct scenario scenarios[] = {
  SCENARIO (lag_is_never_too_small, with_defaults),
  SCENARIO (random_steps_are_exact, with_any_team),
  SCENARIO (steps_get_workers, with_workers),
  SCENARIO (long_lags_keep_the_original_loop, with_workers),
  SCENARIO (all_or_nothing_has_no_stretches, with_workers),
  SCENARIO (all_or_nothing_is_guarded_first, with_workers),
  { 0 },
};
