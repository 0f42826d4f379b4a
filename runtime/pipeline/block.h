/* The storage of a block, and running one stage on it.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/abi.h"
#include <fenv.h>
#include <locale.h>
#include <stddef.h>

/* The memory of one block, of which a loop touches what it needs.  */
constexpr int BLOCK_BYTES = 512 << 10;

/* What stages leave behind in the thread that runs them.  */
struct residue
{
  /* The last value given to errno, or DSWP_NO_ERROR, and in which iteration.
   */
  int error;
  uintptr_t error_index;
  /* The floating-point exceptions that the caller did not have yet.  */
  int exceptions;
};

/* One entry into a loop, as every thread that works on it must see it.  */
struct job
{
  const struct dswp_loop *loop;
  void *context;
  /* The most iterations in a block.  */
  uintptr_t block_size;
  /* The block that ends here uses the program's own scratch areas.  */
  uintptr_t end;
  /* As in struct dswp_block.  */
  struct dswp_window *window;
  bool looks_ahead;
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
  struct residue residue;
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

/* Point the channels of BLOCK, of up to SIZE iterations of LOOP, into the
   BYTES at STORAGE.  Streams share what the other channels leave.  */
void dswp_block_lay_out (struct dswp_block *block,
                         const struct dswp_loop *loop, uintptr_t size,
                         unsigned char *storage, size_t bytes);

/* As THREAD, run STAGE of JOB on BUFFER, and move its residue into BUFFER.  */
enum dswp_outcome dswp_block_run (const struct job *job, unsigned stage,
                                  struct buffer *buffer, unsigned thread);

/* Put back the state that the first STAGES stages had before BUFFER.  */
void dswp_block_restore (const struct job *job, unsigned stages,
                         const struct buffer *buffer);
