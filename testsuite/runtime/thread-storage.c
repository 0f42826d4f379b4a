/* A program with much thread-local storage, which glibc takes out of the stack
   of every thread.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/runtime/support/compare.h"
#include "testsuite/runtime/support/scenario.h"

static thread_local volatile char storage[12 << 20];

static void
workers_still_start (void)
{
  storage[0] = 1;
  EXPECT (workers_take_part ());
}

const struct scenario scenarios[] = {
  SCENARIO (workers_still_start, with_workers),
  { 0 },
};
