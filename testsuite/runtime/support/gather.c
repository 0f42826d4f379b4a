/* The stages of the gathering loop, and comparing them with its original.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/runtime/support/gather.h"
#include "testsuite/runtime/support/guard.h"
#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/param.h>

constexpr int CYCLES = 100;
constexpr int SCRATCH_WORDS = 5;
/* The loop must leave this in errno unless it fails.  */
constexpr int EARLIER_ERROR = ENOTTY;

struct state
{
  /* The context is the extents of this.  */
  struct guard guard;
  struct gather input;
  pthread_t caller;
  int32_t *sources;
  uint64_t *cells;
  uint64_t scratch[SCRATCH_WORDS];
  /* These are read only after the loop, so they are relaxed.  */
  atomic_uintptr_t pipelined;
  atomic_uintptr_t on_workers;
  atomic_uintptr_t in_copies;
};

static struct state *
state_of (void *context)
{
  return (void *)((char *)context - offsetof (struct state, guard.extents));
}

/* The first half of iteration INDEX, with the scratch area moved by SHIFT.  */
static uint64_t
load_one (struct state *state, uintptr_t index, uintptr_t shift)
{
  /* NOLINTNEXTLINE(performance-no-int-to-ptr,*.ArrayBound) */
  volatile uint64_t *scratch = (uint64_t *)((uintptr_t)state->scratch + shift);
  uint64_t digest = index;
  for (size_t slot = 0; slot < SCRATCH_WORDS; slot++)
    scratch[slot] = mix_bits (state->cells[state->sources[index]] + slot);
  for (size_t slot = 0; slot < SCRATCH_WORDS; slot++)
    digest = mix_bits (digest + scratch[slot]);
  if (index + 1 == state->input.load_error)
    errno = ERANGE;
  return digest;
}

static void
save_one (struct state *state, uintptr_t index, uint64_t digest)
{
  state->cells[index] = digest;
  if (index + 1 == state->input.save_error)
    errno = EDOM;
}

/* End iteration INDEX of BLOCK as generated code does.  */
static void
note_error (struct dswp_block *block, uintptr_t index)
{
  if (errno == DSWP_NO_ERROR)
    return;
  block->error = errno;
  block->error_index = index;
  errno = DSWP_NO_ERROR;
}

static void
count_if (bool condition, atomic_uintptr_t *counter,
          const struct dswp_block *block)
{
  atomic_fetch_add_explicit (counter, condition ? block->count : 0,
                             memory_order_relaxed);
}

static enum dswp_outcome
load (void *context, struct dswp_block *block)
{
  struct state *state = state_of (context);
  uint64_t *digests = block->channels[0];
  EXPECT (block->scratch[0] % DSWP_CHANNEL_ALIGNMENT == 0);
  count_if (true, &state->pipelined, block);
  count_if (!pthread_equal (pthread_self (), state->caller),
            &state->on_workers, block);
  count_if (block->scratch[0], &state->in_copies, block);
  for (uintptr_t index = 0; index < block->count; index++)
    {
      digests[index]
          = load_one (state, block->first + index, block->scratch[0]);
      note_error (block, index);
    }
  return DSWP_DONE;
}

static enum dswp_outcome
save (void *context, struct dswp_block *block)
{
  const uint64_t *digests = block->channels[0];
  for (uintptr_t index = 0; index < block->count; index++)
    {
      save_one (state_of (context), block->first + index, digests[index]);
      note_error (block, index);
    }
  return DSWP_DONE;
}

static enum dswp_outcome
whole (void *context, struct dswp_block *block)
{
  struct state *state = state_of (context);
  for (uintptr_t index = block->first; index < block->first + block->count;
       index++)
    save_one (state, index, load_one (state, index, block->scratch[0]));
  return DSWP_DONE;
}

static void
build_guard (struct state *state)
{
  struct guard *guard = &state->guard;
  const size_t table
      = add_record (guard,
                    (struct dswp_footprint){
                        .scale = WORD, .is_signed = true, .is_sure = true },
                    (struct access){ (intptr_t)state->sources,
                                     sizeof (int32_t),
                                     sizeof (int32_t),
                                     { { 0 } } });
  const size_t read = add_record (
      guard, (struct dswp_footprint){ .table = table + 1 },
      (struct access){ .address = (intptr_t)state->cells, .size = WORD });
  /* Through a table as well, so that the rows have their iterations.  */
  const size_t places = add_record (
      guard, guard->footprints[table],
      (struct access){ (intptr_t)(state->sources + state->input.trips),
                       sizeof (int32_t),
                       sizeof (int32_t),
                       { { 0 } } });
  const size_t written
      = add_record (guard, (struct dswp_footprint){ .table = places + 1 },
                    guard->extents[read].access);
  const size_t area
      = add_record (guard, (struct dswp_footprint){ .scratch = 1 },
                    (struct access){ .address = (intptr_t)state->scratch,
                                     .size = MAX (state->input.scratch_size,
                                                  sizeof state->scratch) });
  add_check (guard, DSWP_CHECK_IN_STEP, read, written);
  add_check (guard, DSWP_CHECK_WATCHED, area, area);
}

static void
begin (struct state *state, struct gather input)
{
  *state
      = (struct state){ .input = input,
                        .caller = pthread_self (),
                        .sources = calloc (2 * input.trips, sizeof (int32_t)),
                        .cells = calloc (input.trips, sizeof (uint64_t)) };
  EXPECT (state->sources && state->cells);
  for (uintptr_t index = 0; index < input.trips; index++)
    {
      uintptr_t distance = input.distance;
      if (input.odds)
        distance = choose (&input.seed, input.odds)
                       ? 0
                       : choose (&input.seed, distance + 1);
      state->sources[index] = distance <= index ? index - distance : index;
      state->sources[input.trips + index] = index;
      state->cells[index] = index;
    }
  build_guard (state);
  errno = EARLIER_ERROR;
}

static void
run_original (struct state *state)
{
  whole (state->guard.extents,
         &(struct dswp_block){ .count = state->input.trips });
}

/* Enter the runtime, and return whether it ran the loop.  */
static bool
run_pipelined (struct state *state)
{
  static const struct dswp_stage stages[]
      = { { .run = load, .flags = DSWP_STAGE_SETS_ERRNO },
          { .run = save, .flags = DSWP_STAGE_SETS_ERRNO } };
  static const struct dswp_channel channel = { .size = sizeof (uint64_t) };
  uintptr_t site[DSWP_SITE_WORDS] = { 0 }, gate = 0;
  struct dswp_loop loop = { .name = "gather.c:1",
                            .function = "gather",
                            .site = site,
                            .cycles = CYCLES,
                            .counted_exit = 1,
                            .whole = whole,
                            .stage_count = LENGTH (stages),
                            .stages = stages,
                            .channel_count = 1,
                            .channels = &channel };
  set_traits (&loop, state->input.flags);
  install_guard (&loop, &state->guard);
  return DSWP_run_2 (&loop, state->guard.extents, state->input.trips, &gate);
}

struct gather_conduct
expect_exact_gather (struct gather input)
{
  struct state original, actual;
  begin (&original, input);
  run_original (&original);
  const int error = errno;

  begin (&actual, input);
  const bool declined = !run_pipelined (&actual);
  if (declined)
    run_original (&actual);
  EXPECT (errno == error);
  EXPECT (memcmp (actual.cells, original.cells, input.trips * WORD) == 0);
  EXPECT (memcmp (actual.scratch, original.scratch, sizeof actual.scratch)
          == 0);
  free (original.sources);
  free (original.cells);
  free (actual.sources);
  free (actual.cells);
  return (struct gather_conduct){ declined, actual.pipelined,
                                  actual.on_workers, actual.in_copies };
}

struct gather
random_gather (uint64_t *seed, uintptr_t trips)
{
  struct gather input = { .trips = trips, .seed = mix_bits (*seed) };
  input.flags = LOOP_FORCED | LOOP_EXACT_TRIPS;
  input.distance = choose (seed, trips) >> choose (seed, 4);
  input.odds = choose (seed, 2) ? choose (seed, trips) / 4 : 0;
  input.load_error = choose (seed, trips + 1);
  /* Errors in one block are the hard case.  */
  input.save_error = choose (seed, 2) ? input.load_error + choose (seed, 3) - 1
                                      : choose (seed, trips + 1);
  return input;
}
