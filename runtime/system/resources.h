/* What the system has to spare for workers.  Nothing here allocates, except
   dswp_caller_stack_size outside the main thread.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include <stddef.h>

/* How many threads may work on a loop, the caller included, going by the
   affinity mask and the environment.  This is cheap.  */
unsigned dswp_threads_allowed (void);

/* The same, but also going by the cgroup's quota and the memory limits.  */
unsigned dswp_threads_affordable (void);

/* Whether memory is so limited that the program might miss what we take.  */
bool dswp_memory_is_tight (void);

/* How many lines the cache of one core holds.  */
size_t dswp_cache_lines (void);

/* Whether other threads already occupy every CPU, when OURS of this process,
   the caller included, are running.  */
bool dswp_machine_is_busy (unsigned ours);

/* The most stack that the calling thread may use, or SIZE_MAX.  */
size_t dswp_caller_stack_size (void);

/* Whether a floating-point exception would raise a signal.  */
bool dswp_traps_are_enabled (void);

/* Whether the caller may be running a signal handler.  */
bool dswp_maybe_in_signal_handler (void);
