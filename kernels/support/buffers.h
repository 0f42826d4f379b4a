/* Flat arrays that a kernel reads and writes through pointers.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "kernels/support/harness.h"

struct buffers
{
  /* The size of the problem, in the kernel's own unit.  */
  size_t size;
  /* COUNT numbers each.  The inputs are strictly between 0 and 1, and each
     pass starts with a copy of them in OUTPUT.  */
  const double *input;
  double *output;
  size_t count;
};

/* Run the passes of FUNCTION on a struct buffers of SIZE and COUNT, and report
   a hash of every bit of the output.  */
void run_on_buffers (kernel_function *function, size_t size, size_t count);
