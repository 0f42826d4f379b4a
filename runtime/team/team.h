/* The life of the process's one team of workers.  One calling thread at a time
   holds the lease on it, and only that thread may call the other functions.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/abi.h"

/* Take the lease, or return false if it is taken, perhaps by this thread.  */
[[nodiscard]] bool dswp_team_lease (void);
void dswp_team_release (void);

/* Whether this thread holds the lease.  Any thread may ask.  */
bool dswp_team_is_ours (void);

/* See that workers exist for LOOP.  Return how many threads can work on it,
   the caller included, and at most WANTED.  A forced loop gets a worker even
   on one CPU, unless DSWP_THREADS says otherwise.  */
unsigned dswp_team_gather (const struct dswp_loop *loop, unsigned wanted);

/* This thread, without the lease, is about to restrict itself.  From now on
   workers serve only the thread that created them.  Take the lease, end the
   workers and free their memory; or return false if a loop is running.  */
[[nodiscard]] bool dswp_team_disband (void);

/* Wake the workers, and tell whether one has woken since.  */
void dswp_team_call (void);
bool dswp_team_has_answered (void);

/* Whether there is no idle CPU for a worker to run on.  */
bool dswp_team_is_crowded_out (void);
