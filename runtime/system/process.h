/* What the process and the calling thread are like, where that bears on
   whether other threads may stand in for the caller.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include <stddef.h>
#include <sys/types.h>

/* Whether a seccomp filter might punish a system call of ours.  The runtime
   then makes none, and does not read the clock either.  */
bool dswp_is_filtered (void);

/* Add CHANGE to the count of such filters.  */
void dswp_count_filter (int change);

/* Look for a filter that we have not seen being installed, and count it.  */
void dswp_look_for_filter (void);

/* Whether the file with INODE may be mapped into memory.  */
bool dswp_may_be_mapped (ino_t inode);

/* The most stack that the calling thread may use, or SIZE_MAX.  */
size_t dswp_caller_stack_size (void);

/* Whether the caller may be running a signal handler.  */
bool dswp_maybe_in_signal_handler (void);

/* Whether a floating-point exception would raise a signal.  */
bool dswp_traps_are_enabled (void);
