/* The stages of the sample loop, and its original.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/runtime/support/sample.h"
#include "testsuite/runtime/support/expect.h"
#include <errno.h>
#include <fenv.h>

enum channel
{
  KEYS,
  TERMS,
  ROWS,
  CHANNELS
};

constexpr int CYCLES = 40;
/* Keys are reduced to this, as divisors.  */
constexpr int DIVISORS = 1000;

bool
is_on_worker (const struct context *context)
{
  return !pthread_equal (pthread_self (), context->caller);
}

/* The counters are read only after the loop, so they are relaxed.  */
static void
count (atomic_uint *counter)
{
  atomic_fetch_add_explicit (counter, 1, memory_order_relaxed);
}

static bool
has_flag (const struct context *context, enum stage stage, uintptr_t flag)
{
  return context->sample->stages[stage].flags & flag;
}

static bool
is_pinned (const struct context *context)
{
  return context->sample->loop.strategy == DSWP_FIXED_BLOCKS;
}

/* Check what the runtime promises a STAGE about its BLOCK and its thread.  */
static void
begin (struct context *context, enum stage stage,
       const struct dswp_block *block)
{
  const struct input *input = &context->input;
  EXPECT (block->count >= 1);
  EXPECT (input->uncounted || block->first + block->count <= input->trips);
  EXPECT (block->exit || !context->sample->loop.counted_exit
          || input->uncounted || block->first + block->count < input->trips);
  for (size_t index = 0; index < context->sample->loop.channel_count; index++)
    EXPECT ((uintptr_t)block->channels[index] % DSWP_CHANNEL_ALIGNMENT == 0);
  count (&context->stage_runs);
  if (is_on_worker (context))
    {
      EXPECT (!has_flag (context, stage, DSWP_STAGE_ON_CALLER));
      count (&context->worker_runs);
    }
  if (input->visit)
    input->visit (context, stage, block);
}

static uint64_t
next_key (struct context *context, uintptr_t iteration)
{
  if (!has_flag (context, WALK, DSWP_STAGE_ORDERED))
    return mix_bits (iteration);
  return context->key = mix_bits (context->key + iteration);
}

static uintptr_t
row_length (const struct input *input, uintptr_t iteration)
{
  return iteration == input->giant_row ? GIANT_ROW : input->row_length;
}

/* The term for TOTAL, which is inexact and so depends on the rounding.  */
static double
term_of (const struct input *input, uintptr_t iteration, uint64_t total)
{
  if (iteration == input->domain_error)
    {
      errno = EDOM;
      feraiseexcept (FE_INVALID);
    }
  if (iteration == input->range_error)
    {
      errno = ERANGE;
      feraiseexcept (FE_OVERFLOW);
    }
  return 1.0 / (double)(total % DIVISORS + 1);
}

static enum dswp_outcome
walk (void *argument, struct dswp_block *block)
{
  struct context *context = argument;
  uint64_t *keys = block->channels[KEYS];
  uintptr_t used = 0;
  begin (context, WALK, block);
  for (uintptr_t index = 0; index < block->count; index++)
    {
      const uintptr_t iteration = block->first + index + 1;
      const uintptr_t length = row_length (&context->input, iteration);
      keys[index] = next_key (context, iteration);
      if (length && used + length > block->capacity)
        {
          count (&context->stops);
          return DSWP_OVERFLOW;
        }
      for (uintptr_t column = 0; column < length; column++)
        ((uint64_t *)block->channels[ROWS])[used++] = keys[index] ^ column;
      if (iteration == context->input.early_exit)
        {
          block->count = index + 1;
          block->exit = EARLY_EXIT;
        }
    }
  return DSWP_DONE;
}

/* This goes on past a stop, so that there are errors and flags to drop.  */
static enum dswp_outcome
weigh (void *argument, struct dswp_block *block)
{
  struct context *context = argument;
  const struct input *input = &context->input;
  double *terms = block->channels[TERMS];
  enum dswp_outcome outcome = DSWP_DONE;
  uintptr_t used = 0;
  begin (context, WEIGH, block);
  for (uintptr_t index = 0; index < block->count; index++)
    {
      const uintptr_t iteration = block->first + index + 1;
      uint64_t total = ((const uint64_t *)block->channels[KEYS])[index];
      for (uintptr_t left = row_length (input, iteration); left; left--)
        total += ((const uint64_t *)block->channels[ROWS])[used++];
      terms[index] = term_of (input, iteration, total);
      if (iteration == input->late_exit)
        outcome = DSWP_LATE_EXIT;
      else if (input->conflict_period
               && iteration % input->conflict_period == 0)
        outcome = DSWP_CONFLICT;
    }
  if (outcome != DSWP_DONE)
    count (&context->stops);
  return outcome;
}

static enum dswp_outcome
add (void *argument, struct dswp_block *block)
{
  struct context *context = argument;
  const double *terms = block->channels[TERMS];
  begin (context, ADD, block);
  if (!has_flag (context, ADD, DSWP_STAGE_ORDERED))
    return DSWP_DONE;
  double sum = is_pinned (context) ? 0 : context->sum;
  for (uintptr_t index = 0; index < block->count; index++)
    sum += terms[index];
  context->sum = is_pinned (context) ? context->sum + sum : sum;
  return DSWP_DONE;
}

static enum dswp_outcome
store (void *argument, struct dswp_block *block)
{
  struct context *context = argument;
  const uint64_t *keys = block->channels[KEYS];
  begin (context, STORE, block);
  for (uintptr_t index = 0; index < block->count; index++)
    context->cells[block->first + index] += keys[index];
  return DSWP_DONE;
}

/* Run ITERATION, adding to SUM, and return the exit that it takes or 0.  */
static uintptr_t
run_body (struct context *context, uintptr_t iteration, double *sum)
{
  const struct input *input = &context->input;
  const uint64_t key = next_key (context, iteration);
  uint64_t total = key;
  for (uintptr_t left = row_length (input, iteration); left; left--)
    total += key ^ (left - 1);
  /* Volatile, so that the division raises its flag in every shape.  */
  const volatile double term = term_of (input, iteration, total);
  if (has_flag (context, ADD, DSWP_STAGE_ORDERED))
    *sum += term;
  context->cells[iteration - 1] += key;
  if (iteration == input->early_exit)
    return EARLY_EXIT;
  return iteration == input->late_exit ? LATE_EXIT : 0;
}

static enum dswp_outcome
whole (void *argument, struct dswp_block *block)
{
  struct context *context = argument;
  EXPECT (!is_pinned (context) && !is_on_worker (context));
  EXPECT (block->count >= 1);
  for (uintptr_t index = 0; index < block->count; index++)
    {
      const uintptr_t taken
          = run_body (context, block->first + index + 1, &context->sum);
      if (taken)
        {
          block->count = index + 1;
          block->exit = taken;
        }
    }
  return DSWP_DONE;
}

uintptr_t
sample_run_original (struct context *context)
{
  double partial = 0;
  uintptr_t taken = 0;
  for (uintptr_t iteration = 1; !taken; iteration++)
    {
      taken = run_body (context, iteration,
                        is_pinned (context) ? &partial : &context->sum);
      if (!taken && iteration == context->input.trips)
        taken = COUNTED_EXIT;
      if (taken || iteration % PINNED_BLOCK == 0)
        {
          context->sum += partial;
          partial = 0;
        }
    }
  return taken;
}

static uintptr_t
stage_flags (enum shape shape, enum stage stage)
{
  uintptr_t flags = stage == WEIGH ? DSWP_STAGE_SETS_ERRNO : 0;
  if (shape == ALL_PARALLEL || shape == STOPPING_PARALLEL)
    return flags;
  if (stage == WALK || stage == ADD || shape == ALL_ORDERED
      || shape == STOPPING_ORDERED)
    flags |= DSWP_STAGE_ORDERED;
  if ((shape == WALK_ON_CALLER && stage == WALK)
      || (shape == WEIGH_ON_CALLER && stage == WEIGH)
      || (shape == ADD_ON_CALLER && stage == ADD))
    flags |= DSWP_STAGE_ON_CALLER;
  return flags;
}

void
sample_init (struct sample *sample, enum shape shape, uintptr_t flags)
{
  static const struct dswp_channel channels[CHANNELS] = {
    [KEYS] = { sizeof (uint64_t), false },
    [TERMS] = { sizeof (double), false },
    [ROWS] = { sizeof (uint64_t), true },
  };
  *sample = (struct sample){
    .loop = { .name = "sample.c:1",
              .function = "say \"when\"",
              .site = sample->site,
              .cycles = CYCLES,
              .fixed_block = flags & LOOP_FIXED_BLOCKS ? PINNED_BLOCK : 0,
              .counted_exit = COUNTED_EXIT,
              .whole = whole,
              .tentative_stages = shape >= STOPPING ? ADD : 0,
              .stage_count = STAGES,
              .stages = sample->stages,
              .channel_count = shape == STREAMING ? CHANNELS : ROWS,
              .channels = channels },
    .stages = { [WALK] = { .run = walk },
                [WEIGH] = { .run = weigh },
                [ADD] = { .run = add },
                [STORE] = { .run = store } },
  };
  set_traits (&sample->loop, flags);
  for (enum stage stage = WALK; stage < STAGES; stage++)
    sample->stages[stage].flags = stage_flags (shape, stage);
  if (sample->stages[WALK].flags & DSWP_STAGE_ORDERED)
    {
      sample->stages[WALK].state_offset = offsetof (struct context, key);
      sample->stages[WALK].state_size = sizeof (uint64_t);
    }
}
