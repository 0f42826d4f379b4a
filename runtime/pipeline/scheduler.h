/* The process's one pipeline, on which any thread runs any stage.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/pipeline/block.h"
#include "runtime/system/wait.h"

/* A stretch of a loop to run as a pipeline.  */
struct leg
{
  const struct dswp_loop *loop;
  void *context;
  /* The first iteration, the one that it must end before, and the loop's trip
     count.  */
  uintptr_t first;
  uintptr_t end;
  uintptr_t trips;
  /* Blocks have BLOCK_SIZE iterations, and shrink to LAST_BLOCK_SIZE toward
     the end, so that the threads finish together.  */
  uintptr_t block_size;
  uintptr_t last_block_size;
  /* After the first block, none is begun past this time.  */
  nanoseconds deadline;
  /* As in struct dswp_block.  */
  struct dswp_window *window;
  bool looks_ahead;
  /* How many may take part, the caller included.  */
  unsigned threads;
  /* Whether the caller should wait for a worker to take part.  */
  bool insist;
  /* Null, or where to add the time that is spent in each stage.  */
  nanoseconds *stage_times;
};

struct leg_result
{
  /* The iterations that are done, and the exit that was taken or 0.  */
  uintptr_t iterations;
  uintptr_t exit;
  /* What stopped the leg, if anything, and the size of the block to redo.  */
  enum dswp_outcome stop;
  uintptr_t stopped_iterations;
  uintptr_t blocks;
  uintptr_t worker_blocks;
  struct residue residue;
};

/* Make room for the blocks of THREADS threads, or return false.  */
bool dswp_pipeline_reserve (unsigned threads);

/* Give back that room, and that of scratch areas.  */
void dswp_pipeline_free (void);

/* Run LEG, with whichever workers come.  On return none touches its context
   any more.  The residue is left for the caller to take on.  */
struct leg_result dswp_pipeline_run (const struct leg *leg);

/* Whether the first of LOOP's TRIPS iterations overflows a stream.  This
   changes nothing in CONTEXT that the loop would not set again.  */
bool dswp_pipeline_first_row_overflows (const struct dswp_loop *loop,
                                        void *context, uintptr_t trips);

/* As worker number THREAD, work until there is nothing to take.  */
void dswp_pipeline_help (unsigned thread);

/* End the leg that the caller is being carried out of, if there is one.  */
void dswp_pipeline_abandon (void);

/* As the caller, in a signal handler, wait until no worker is in a stage, and
   keep it so.  Then let them go on; or, in the child of a fork, arrange to
   finish the leg without them.  */
void dswp_pipeline_pause (void);
void dswp_pipeline_resume (void);
void dswp_pipeline_resume_alone (void);

/* Forget every other thread and any leg, in the child of a fork.  */
void dswp_pipeline_reset (void);
