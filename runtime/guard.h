/* The run-time guard: do the footprints of a loop's accesses stay apart?
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#ifndef DSWP_RUNTIME_GUARD_H
#define DSWP_RUNTIME_GUARD_H

#include "runtime/abi.h"
#include <stdbool.h>

/* Fill in the hull of every extent in CONTEXT, for at most TRIPS iterations of
   LOOP, and return whether all of its checks hold.  */
bool dswp_guard_holds (const struct dswp_loop *loop, void *context,
                       uintptr_t trips);

#endif
