/* Time, as the runtime measures it.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#ifndef DSWP_RUNTIME_SYSTEM_CLOCK_H
#define DSWP_RUNTIME_SYSTEM_CLOCK_H

#include <stdint.h>
#include <time.h>

typedef int64_t nanoseconds;

enum
{
  /* In a nanosecond.  */
  PICOSECONDS = 1000,
  MICROSECOND = 1000,
  MILLISECOND = 1000 * MICROSECOND,
  SECOND = 1000 * MILLISECOND
};

#define NEVER INT64_MAX

static inline nanoseconds
dswp_now (void)
{
  struct timespec now;
  clock_gettime (CLOCK_MONOTONIC, &now);
  return (nanoseconds)now.tv_sec * SECOND + now.tv_nsec;
}

#endif
