/* Lists of scattered nodes that a kernel writes.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "kernels/support/harness.h"

struct particle
{
  struct particle *next;
  /* Both start strictly between 0 and 1.  */
  double position, velocity;
};

struct swarm
{
  struct particle *first;
};

/* Run the passes of FUNCTION on a struct swarm of COUNT particles, and report
   a hash of every bit of their state.  */
void run_on_swarm (kernel_function *function, size_t count);
