/* Blocks: their storage, their scratch areas and claims, and running one stage
   on one.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/abi.h"
#include "runtime/system/clock.h"
#include <fenv.h>
#include <locale.h>
#include <stddef.h>

/* The memory of one block, of which a loop touches what it needs.  */
constexpr int BLOCK_BYTES = 512 << 10;
/* The most iterations that a loop with claims should have in flight.  */
constexpr int MOST_CLAIMING_ITERATIONS = 1024;

/* What stages leave behind in the thread that runs them.  */
struct side_effects
{
  /* The last value given to errno, or DSWP_NO_ERROR, and in which iteration.
   */
  int error;
  uintptr_t error_index;
  /* The floating-point exceptions that the caller did not have yet.  */
  int exceptions;
};

/* A stretch of a loop's iterations to run.  */
struct job
{
  const struct dswp_loop *loop;
  void *context;
  /* The first iteration, the one that it must end before, and the loop's trip
     count.  The block that ends at END uses the program's own scratch areas.
   */
  uintptr_t first, end, trips;
  /* As in struct dswp_block.  */
  struct dswp_window *window;
  bool looks_ahead;

  /* The rest is for a pipeline.  Blocks have BLOCK_SIZE iterations, and shrink
     to LAST_BLOCK_SIZE toward the end, so that the threads finish together. */
  uintptr_t block_size, last_block_size;
  /* After the first block, none is begun past this time.  */
  nanoseconds deadline;
  /* How many may take part, the caller included.  */
  unsigned threads;
  /* Whether the caller should wait for a worker to take part.  */
  bool insist;
  /* Null, or where to add the time that is spent in each stage.  */
  nanoseconds *stage_times;
  /* The caller's locale, floating-point mode and rights under protection keys,
     and the flags that it had raised.  */
  locale_t locale;
  femode_t mode;
  bool has_keys;
  unsigned key_rights;
  int exceptions;
};

/* The head of a block's memory.  */
struct buffer
{
  struct side_effects effects;
  /* Whether a thread other than the caller has worked on it.  */
  bool helped;
  struct dswp_block block;
  /* The saved state of the tentative stages, and then the channels.  */
  alignas (DSWP_CHANNEL_ALIGNMENT) unsigned char storage[];
};

/* Note in JOB the state of this thread, for workers to take on.  */
void dswp_job_note_caller (struct job *job);

bool dswp_block_has_streams (const struct dswp_loop *loop);

/* The most iterations of LOOP that fit in a block.  */
uintptr_t dswp_block_limit (const struct dswp_loop *loop);

/* Give BLOCK the COUNT iterations of JOB from FIRST.  */
static inline void
dswp_block_assign (struct dswp_block *block, const struct job *job,
                   uintptr_t first, uintptr_t count)
{
  block->first = first;
  block->count = count;
  block->exit = first + count == job->trips ? job->loop->counted_exit : 0;
  block->window = job->window;
  block->looks_ahead = job->looks_ahead;
}

/* Point the channels of BLOCK, of up to SIZE iterations of LOOP, into the
   BYTES at STORAGE.  Streams share what the other channels leave.  */
void dswp_block_lay_out (struct dswp_block *block,
                         const struct dswp_loop *loop, uintptr_t size,
                         unsigned char *storage, size_t bytes);

/* As THREAD, run STAGE of JOB on BUFFER, and move its side effects into
 * BUFFER.  */
enum dswp_outcome dswp_block_run (const struct job *job, unsigned stage,
                                  struct buffer *buffer, unsigned thread);

/* Put back the state that the first STAGES stages had before BUFFER.  */
void dswp_block_restore (const struct job *job, unsigned stages,
                         const struct buffer *buffer);

/* Make room for the scratch areas of JOB, whose guard has just passed, or
   return false.  */
[[nodiscard]] bool dswp_scratch_reserve (const struct job *job);
void dswp_scratch_free (void);

/* Point BLOCK at the copies of THREAD.  */
void dswp_scratch_lend (struct dswp_block *block, unsigned thread);

/* Give up all claims, before a job begins.  */
void dswp_claims_reset (void);

/* Note that the iterations before FIRST are done, and claim nothing.  */
void dswp_claims_expire (uintptr_t first);
