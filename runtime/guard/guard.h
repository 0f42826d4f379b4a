/* The run-time guard: how many iterations may overlap in time?
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/abi.h"

/* The end, at most END, of a stretch of iterations from FIRST over which all
   checks of LOOP hold.  It is FIRST if there is none.  The iterations before
   FIRST must be done.  This fills in the hulls in CONTEXT for that stretch. */
uintptr_t dswp_guard_reach (const struct dswp_loop *loop, void *context,
                            uintptr_t first, uintptr_t end);

/* What a program can give libc, for it to use from then on.  */
enum libc_hook
{
  /* A function for a standard conversion of printf.  */
  HOOK_CONVERSION,
  /* An array for the state of random.  */
  HOOK_RANDOM_STATE,
  LIBC_HOOKS
};

void dswp_note_libc_hook (enum libc_hook hook);
