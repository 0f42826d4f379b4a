/* Building arrays.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/array.h"

#include <stdlib.h>

#include "kernels/support/random.h"

void
run_on_array (kernel_function *function, size_t count, size_t repeats)
{
  double *values = random_array (count, random_fraction);
  struct array array = { values, count };
  run_passes ((struct workload){
      .function = function, .data = &array, .repeats = repeats });
  free (values);
}
