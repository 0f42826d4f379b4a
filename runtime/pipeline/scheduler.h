/* The process's one pipeline, on which any thread runs any stage.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/pipeline/block.h"
#include "runtime/pipeline/queue.h"
#include "runtime/system/wait.h"

/* The memory that each thread adds to the pipeline.  */
constexpr size_t BYTES_PER_THREAD = (size_t)BLOCKS_PER_THREAD * BLOCK_BYTES;

struct job_result
{
  /* The iterations that are done, and the exit that was taken or 0.  */
  uintptr_t iterations;
  uintptr_t exit;
  /* What stopped the job, if anything, and the size of the block to redo.  */
  enum dswp_outcome stop;
  uintptr_t stopped_iterations;
  uintptr_t blocks;
  uintptr_t worker_blocks;
  struct side_effects effects;
};

/* Make room for the blocks of THREADS threads, or return false.  */
[[nodiscard]] bool dswp_pipeline_reserve (unsigned threads);

/* Give back that room, and that of scratch areas.  */
void dswp_pipeline_free (void);

/* Run JOB, with whichever workers come.  On return none touches its context
   any more.  The side effects are left for the caller to take on.  */
struct job_result dswp_pipeline_run (const struct job *job);

/* Whether JOB, which is one iteration, overflows a stream.  This changes
   nothing in its context that the loop would not set again.  */
bool dswp_pipeline_first_row_overflows (struct job job);

/* Workers wait in *ranks* of 1, 2, 4 and so on, each for an event of its own.
   A rank is woken only while the ones before it are busy, so a loop wakes
   about as many workers as it can use, and the others neither spin nor fight
   for the lock.  This is the event of worker NUMBER, counted from 1.  */
struct event *dswp_work_event (unsigned number);

/* Wake at least the first COUNT workers.  */
void dswp_wake_workers (unsigned count);

/* As worker number THREAD, work until there is nothing to take.  */
void dswp_pipeline_help (unsigned thread);

/* End the job that the caller is being carried out of, if there is one.  */
void dswp_pipeline_abandon (void);

/* As the caller, in a signal handler, wait until no worker is in a stage, and
   keep it so.  Then let them go on; or, in the child of a fork, arrange to
   finish the job without them.  */
void dswp_pipeline_pause (void);
void dswp_pipeline_resume (void);
void dswp_pipeline_resume_alone (void);

/* Forget every other thread and any job, in the child of a fork.  */
void dswp_pipeline_reset (void);
