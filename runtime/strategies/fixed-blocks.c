/* Fixed blocks.  Under -ffast-math each block size and each form of a loop may
   round differently.  So every entry goes through the stages in blocks of one
   size, whether or not there are threads.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/strategies/strategy.h"
#include <sys/param.h>

static struct job_result
run_alone (const struct job *job)
{
  const struct dswp_loop *loop = job->loop;
  alignas (DSWP_CHANNEL_ALIGNMENT) unsigned char
      storage[DSWP_PINNED_BYTES + DSWP_MAX_CHANNELS * DSWP_CHANNEL_ALIGNMENT];
  struct dswp_block block = {};
  dswp_block_lay_out (&block, loop, loop->fixed_block, storage,
                      sizeof storage);
  uintptr_t next = job->first;
  for (; !block.exit && next < job->end; next += block.count)
    {
      dswp_block_assign (&block, job, next,
                         MIN (loop->fixed_block, job->trips - next));
      for (size_t stage = 0; stage < loop->stage_count; stage++)
        loop->stages[stage].run (job->context, &block);
    }
  return (struct job_result){ .iterations = next - job->first,
                              .exit = block.exit };
}

static struct job_result
run_shared (struct job *job, nanoseconds)
{
  job->block_size = job->last_block_size = job->loop->fixed_block;
  return dswp_pipeline_run (job);
}

const struct strategy dswp_fixed_blocks_strategy = {
  .reach = dswp_reach_of_iterations,
  .run_alone = run_alone,
  .run_shared = run_shared,
  .is_mandatory = true,
  .has_own_stages = true,
};
