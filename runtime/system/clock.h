/* Time, as the runtime measures it.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include <stdint.h>
#include <time.h>

typedef int64_t nanoseconds;

/* In a nanosecond.  */
constexpr int PICOSECONDS = 1000;
constexpr int MICROSECOND = 1000;
constexpr int MILLISECOND = 1000 * MICROSECOND;
constexpr int SECOND = 1000 * MILLISECOND;

constexpr nanoseconds NEVER = INT64_MAX;

static inline nanoseconds
dswp_now (void)
{
  struct timespec now;
  clock_gettime (CLOCK_MONOTONIC, &now);
  return (nanoseconds)now.tv_sec * SECOND + now.tv_nsec;
}
