/* The pipeline.  Blocks of any size go through the stages when there are
   threads, and through the whole body when there are none.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/guard/guard.h"
#include "runtime/strategies/strategy.h"
#include "runtime/system/settings.h"
#include <string.h>
#include <sys/param.h>

/* Where a loop may end at any time, its guard looks only so many iterations
   ahead, or half as many as are done.  */
constexpr int FIRST_WINDOW = 8192;

uintptr_t
dswp_reach_of_iterations (const struct job *job)
{
  const struct dswp_loop *loop = job->loop;
  const uintptr_t window = loop->has_exact_trips || !loop->check_count
                               ? UINTPTR_MAX
                               : MAX (job->first / 2, FIRST_WINDOW);
  return dswp_guard_reach (loop, job->context, job->first,
                           job->first + MIN (job->trips - job->first, window));
}

struct job_result
dswp_run_whole (const struct job *job)
{
  struct dswp_block block;
  memset (block.scratch, 0, sizeof block.scratch);
  dswp_block_assign (&block, job, job->first, job->end - job->first);
  job->loop->whole (job->context, &block);
  return (struct job_result){ .iterations = block.count, .exit = block.exit };
}

static struct job_result
run_shared (struct job *job, nanoseconds)
{
  if (dswp_settings ()->block)
    job->block_size = job->last_block_size = dswp_settings ()->block;
  return dswp_pipeline_run (job);
}

const struct strategy dswp_pipeline_strategy = {
  .reach = dswp_reach_of_iterations,
  .run_alone = dswp_run_whole,
  .run_shared = run_shared,
  .is_divisible = true,
  .has_own_stages = true,
};
