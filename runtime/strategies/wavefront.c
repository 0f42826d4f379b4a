/* The wavefront.  Each time step is an ordered stage, and takes the rows of a
   block shifted back by the lag for each step before it:

       step 0   | block 0 | block 1 | block 2 |
       step 1   | 0   | block 1 | block 2 | 3 |
       step 2   | | block 1 | block 2 |  3    |

   So a step has what it needs of the one before as soon as that has finished
   the block, and stays clear of the block that it has gone on to.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/guard/guard.h"
#include "runtime/strategies/strategy.h"
#include <sys/param.h>

/* The time of one step over a block, unless that leaves too few blocks.  */
constexpr int PART_TIME = 20 * MICROSECOND;
constexpr int FEWEST_BLOCKS = 16;

/* The loop over the rows, and the pipeline of its steps.  They belong to the
   holder of the team's lease.  */
static const struct dswp_loop *row_loop;
static struct dswp_stage stages[DSWP_MAX_STAGES];
static struct dswp_loop pipeline = { .stages = stages };

static uintptr_t
rows_of (const void *context)
{
  return ((const struct dswp_wavefront *)context)->rows;
}

static uintptr_t
reach (const struct job *job)
{
  const uintptr_t rows = rows_of (job->context);
  return rows && dswp_guard_reach (job->loop, job->context, 0, rows) == rows
             ? job->trips
             : job->first;
}

static void
run_rows (const struct dswp_loop *loop, void *context, uintptr_t first,
          uintptr_t end)
{
  if (first >= end)
    return;
  struct dswp_block part;
  part.first = first;
  part.count = end - first;
  part.exit = end == rows_of (context) ? loop->counted_exit : 0;
  loop->whole (context, &part);
}

static enum dswp_outcome
run_part (void *context, struct dswp_block *block)
{
  const struct dswp_wavefront *grid = context;
  const uintptr_t shift = block->stage * grid->lag;
  const uintptr_t end = MAX (block->first + block->count, shift) - shift;
  run_rows (row_loop, context, MAX (block->first, shift) - shift,
            MIN (end, grid->rows));
  return DSWP_DONE;
}

/* RESULT, for having run the first STEPS of JOB.  */
static struct job_result
after_steps (struct job_result result, const struct job *job, uintptr_t steps)
{
  result.iterations = steps;
  result.exit = job->first + steps == job->trips ? job->loop->counted_exit : 0;
  return result;
}

static struct job_result
run_alone (const struct job *job)
{
  for (uintptr_t step = job->first; step < job->end; step++)
    run_rows (job->loop, job->context, 0, rows_of (job->context));
  return after_steps ((struct job_result){}, job, job->end - job->first);
}

/* Here a block size counts rows.  */
static struct job_result
run_shared (struct job *job, nanoseconds step_time)
{
  const struct dswp_wavefront *grid = job->context;
  const uintptr_t steps = MIN (job->end - job->first, DSWP_MAX_STAGES);
  row_loop = job->loop;
  pipeline.stage_count = steps;
  for (size_t stage = 0; stage < steps; stage++)
    stages[stage]
        = (struct dswp_stage){ .run = run_part, .flags = DSWP_STAGE_ORDERED };

  struct job rows = *job;
  rows.loop = &pipeline;
  rows.first = 0;
  rows.end = rows.trips = grid->rows + (steps - 1) * grid->lag;
  rows.deadline = NEVER;
  rows.block_size = rows.last_block_size
      = grid->rows / MAX (step_time / PART_TIME, FEWEST_BLOCKS) + 1;
  const struct job_result result
      = dswp_pipeline_strategy.run_shared (&rows, 0);
  job->block_size = rows.block_size;
  return after_steps (result, job, steps);
}

const struct strategy dswp_wavefront_strategy = {
  .reach = reach,
  .run_alone = run_alone,
  .run_shared = run_shared,
};
