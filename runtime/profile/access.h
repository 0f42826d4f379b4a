/* Following an access to memory.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/profile/thread.h"

struct access
{
  struct thread *thread;
  uint32_t point;
  uintptr_t address;
  /* How many like it, and in how many iterations, it stands for.  */
  uint64_t times, iterations;
  /* If not 0, it stands for one for each element of this size.  */
  uintptr_t element;
};

void dswp_touch (const struct access *access, uintptr_t size, bool is_write);
