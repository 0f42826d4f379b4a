/* The two clocks that kernels and their driver read.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include <time.h>

/* Return the reading of CLOCK_NAME, in seconds.  */
static inline double
clock_seconds (clockid_t clock_name)
{
  const double seconds_per_nanosecond = 1e-9;
  struct timespec now;
  clock_gettime (clock_name, &now);
  return now.tv_sec + now.tv_nsec * seconds_per_nanosecond;
}

/* Return the time since some fixed moment.  */
static inline double
wall_seconds (void)
{
  return clock_seconds (CLOCK_MONOTONIC);
}

/* Return the CPU time that all threads of this process have used.  */
static inline double
cpu_seconds (void)
{
  return clock_seconds (CLOCK_PROCESS_CPUTIME_ID);
}
