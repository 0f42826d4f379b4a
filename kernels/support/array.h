/* Plain arrays of numbers.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "kernels/support/harness.h"

/* COUNT numbers, each strictly between 0 and 1.  */
struct array
{
  const double *values;
  size_t count;
};

/* Run passes that call FUNCTION on a struct array of COUNT numbers, and then
   REPEATS times more.  */
void run_on_array (kernel_function *function, size_t count, size_t repeats);
