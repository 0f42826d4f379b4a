/* What a program that is built for profiling calls, and what it writes.

   A function is described by a text that lists its *points*: itself, its
   loops, its statements and so on.  Functions, loops and calls are *regions*,
   and each thread has a stack of those that it is in.  Every hook is told the
   depth that it stands at, so the stack mends itself after a throw or a long
   jump.  policy/library/profile/format.h describes the file.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include <stdint.h>

/* The first and last lines of a profile.  */
#define DSWP_PROFILE_HEAD "format: dswp-profile\nversion: 1\nentries:\n"
#define DSWP_PROFILE_TAIL "end: true\n"

/* As a size: up to the end of the string that is there.  */
#define DSWP_PROFILE_STRING UINTPTR_MAX

/* A place is the number of a point, shifted by this, plus a depth.  */
constexpr int DSWP_PROFILE_POINT_SHIFT = 32;
/* The most accesses of a loop that is followed all at once.  */
constexpr int DSWP_PROFILE_MOST_STRIPS = 64;
/* Estimated time is counted in ticks.  */
constexpr int DSWP_PROFILE_TICKS_PER_CYCLE = 8;
constexpr int DSWP_PROFILE_TICKS_PER_NANOSECOND
    = 3 * DSWP_PROFILE_TICKS_PER_CYCLE;

/* What can be seen to hold between two points.  */
enum dswp_relation
{
  DSWP_READ_AFTER_WRITE,
  DSWP_WRITE_AFTER_READ,
  DSWP_WRITE_AFTER_WRITE,
  /* A region entered a function.  */
  DSWP_CALLS,
  /* A region was the next to begin after another.  */
  DSWP_PRECEDES,
  DSWP_RELATION_COUNT
};

/* Begin the function that TEXT describes, which has COUNT points, and return
   its place.  *FIRST is the function's own word, and starts as 0.  */
uint64_t DSWP_profile_enter_1 (const char *text, uintptr_t *first,
                               uintptr_t count);

/* Each of these also accounts for TICKS of the program's own work.  */
typedef void dswp_profile_hook (uint64_t place, uintptr_t address,
                                uintptr_t size, uintptr_t ticks);

dswp_profile_hook DSWP_profile_read_1, DSWP_profile_write_1;
/* Memory begins a new life; for the second, as a local variable.  */
dswp_profile_hook DSWP_profile_forget_1, DSWP_profile_declare_1;
/* An iteration begins, or a call; or all that is deeper has ended.  */
dswp_profile_hook DSWP_profile_iterate_1, DSWP_profile_call_1,
    DSWP_profile_leave_1;

/* A loop whose addresses are all known beforehand has no hooks inside.  Each
   of its accesses is announced, with its step in place of TICKS.  Then the
   last of these is given the number of iterations and of accesses, and the
   TICKS of one iteration.  */
dswp_profile_hook DSWP_profile_reads_1, DSWP_profile_writes_1,
    DSWP_profile_sweep_1;
