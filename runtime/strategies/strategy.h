/* The ways to run a loop.  The governor decides when to use threads, and a
   strategy knows how.  A new one is a file here, and a line in the table
   below.

   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/pipeline/scheduler.h"

struct strategy
{
  /* The end of the stretch, from the first iteration of JOB, over which the
     guard holds.  */
  uintptr_t (*reach) (const struct job *job);
  /* Run JOB on the caller, with the real errno.  This may go past its end, and
     needs neither the team's lease nor memory from the system.  */
  struct job_result (*run_alone) (const struct job *job);
  /* Run some of JOB, whose iterations take ITERATION_TIME each, with the team.
     This may change its block sizes.  It is null if threads are of no use.  */
  struct job_result (*run_shared) (struct job *job,
                                   nanoseconds iteration_time);
  /* Whether an entry can be taken where the guard holds only in stretches.  */
  bool is_divisible;
  /* Whether every entry that passes the guard must be taken, however slow.  */
  bool is_mandatory;
  /* Whether the stages that run are those of the descriptor.  */
  bool has_own_stages;
};

extern const struct strategy dswp_pipeline_strategy,
    dswp_fixed_blocks_strategy, dswp_wavefront_strategy,
    dswp_prefetch_only_strategy;

static inline const struct strategy *
dswp_strategy_of (const struct dswp_loop *loop)
{
  static const struct strategy *const strategies[] = {
    [DSWP_PIPELINE] = &dswp_pipeline_strategy,
    [DSWP_FIXED_BLOCKS] = &dswp_fixed_blocks_strategy,
    [DSWP_WAVEFRONT] = &dswp_wavefront_strategy,
    [DSWP_PREFETCH_ONLY] = &dswp_prefetch_only_strategy,
  };
  return strategies[loop->strategy];
}

/* The pipeline's REACH and RUN_ALONE, which others share.  */
uintptr_t dswp_reach_of_iterations (const struct job *job);
struct job_result dswp_run_whole (const struct job *job);
