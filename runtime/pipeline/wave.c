/* Waves.  Each sweep is an ordered stage, and takes the rows of a block
   shifted back by the lag for each sweep before it:

       sweep 0   | block 0 | block 1 | block 2 |
       sweep 1   | 0   | block 1 | block 2 | 3 |
       sweep 2   | | block 1 | block 2 |  3    |

   So a sweep has what it needs of the one before as soon as that has finished
   the block, and stays clear of the block that it has gone on to.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/pipeline/wave.h"
#include <sys/param.h>

/* The time of one sweep over a block, unless that leaves too few blocks.  */
constexpr int PART_TIME = 20 * MICROSECOND;
constexpr int FEWEST_BLOCKS = 16;

/* It belongs to the holder of the team's lease.  */
static struct
{
  const struct dswp_loop *rows;
  struct dswp_stage stages[DSWP_MAX_STAGES];
  struct dswp_loop pipeline;
} wave;

static void
run_rows (const struct dswp_loop *loop, void *context, uintptr_t first,
          uintptr_t end)
{
  if (first >= end)
    return;
  struct dswp_block part;
  part.first = first;
  part.count = end - first;
  part.exit = end == ((struct dswp_wavefront *)context)->rows
                  ? loop->counted_exit
                  : 0;
  loop->whole (context, &part);
}

static enum dswp_outcome
run_part (void *context, struct dswp_block *block)
{
  const struct dswp_wavefront *sweep = context;
  const uintptr_t shift = block->stage * sweep->lag;
  const uintptr_t end = MAX (block->first + block->count, shift) - shift;
  run_rows (wave.rows, context, MAX (block->first, shift) - shift,
            MIN (end, sweep->rows));
  return DSWP_DONE;
}

void
dswp_wave_run_alone (const struct dswp_loop *loop, void *context,
                     uintptr_t count)
{
  const struct dswp_wavefront *sweep = context;
  while (count--)
    run_rows (loop, context, 0, sweep->rows);
}

struct leg_result
dswp_wave_run (const struct leg *leg, nanoseconds sweep_time)
{
  const struct dswp_wavefront *sweep = leg->context;
  const uintptr_t sweeps = MIN (leg->end - leg->first, DSWP_MAX_STAGES);
  wave.rows = leg->loop;
  for (size_t stage = 0; stage < sweeps; stage++)
    wave.stages[stage]
        = (struct dswp_stage){ .run = run_part, .flags = DSWP_STAGE_ORDERED };
  wave.pipeline
      = (struct dswp_loop){ .stage_count = sweeps, .stages = wave.stages };

  struct leg rows = *leg;
  rows.loop = &wave.pipeline;
  rows.first = 0;
  rows.end = rows.trips = sweep->rows + (sweeps - 1) * sweep->lag;
  rows.deadline = NEVER;
  if (!rows.block_size)
    rows.block_size
        = sweep->rows / MAX (sweep_time / PART_TIME, FEWEST_BLOCKS) + 1;
  rows.last_block_size = rows.block_size;

  struct leg_result result = dswp_pipeline_run (&rows);
  result.iterations = sweeps;
  result.exit
      = leg->first + sweeps == leg->trips ? leg->loop->counted_exit : 0;
  return result;
}
