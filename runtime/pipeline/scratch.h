/* Each thread's copies of a loop's scratch areas.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/abi.h"

/* Make room for THREADS threads to run LOOP, whose guard has just passed on
   CONTEXT, or return false.  */
bool dswp_scratch_reserve (const struct dswp_loop *loop, void *context,
                           unsigned threads);
void dswp_scratch_free (void);

/* Point BLOCK at the copies of THREAD.  */
void dswp_scratch_lend (struct dswp_block *block, unsigned thread);
