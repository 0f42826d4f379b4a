/* What the system has to spare for workers.  Nothing here allocates.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include <sched.h>
#include <stddef.h>

/* An affinity mask for as many CPUs as Linux can be built for.  */
struct cpus
{
  cpu_set_t sets[8192 / CPU_SETSIZE];
};

/* Get this thread's mask, which is empty on failure, and count its CPUs.  */
unsigned dswp_get_affinity (struct cpus *mask);

/* How many threads may work on a loop, the caller included, going by the
   affinity mask and the environment.  This is cheap.  */
unsigned dswp_threads_allowed (void);

/* The same, but also going by the cgroup's quota.  */
unsigned dswp_threads_affordable (void);

/* The soft limit on RESOURCE, or SIZE_MAX.  */
size_t dswp_soft_limit (int resource);

/* The address space that the team, the scratch areas and the trails may each
   take.  It is SIZE_MAX unless the process has a limit.  */
size_t dswp_memory_share (void);

/* How many lines the cache of one core holds.  */
size_t dswp_cache_lines (void);

/* Whether other threads already occupy every CPU, when OURS of this process,
   the caller included, are running.  A worker may ask once the caller has.  */
bool dswp_machine_is_busy (unsigned ours);
