/* The OpenMP twin of first-match.  Iterations after the earliest known match
   do nothing.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/guarded/work.h"
#include "kernels/support/array.h"

/* Return the first index in the array at DATA with the same outcome as an
   element near its end.  */
static double
first_match (const void *data)
{
  const struct array *array = data;
  double wanted
      = released (array->values[array->count - 1 - array->count / 16]);
  size_t found = array->count;
#pragma omp parallel for schedule(dynamic, BATCH_SIZE)
  for (size_t index = 0; index < array->count; index++)
    {
      size_t known;
#pragma omp atomic read
      known = found;
      if (index < known && released (array->values[index]) == wanted)
#pragma omp critical
        if (index < found)
#pragma omp atomic write
          found = index;
    }
  return found;
}

int
main (int argc, char **argv)
{
  run_on_array (first_match, scaled_size (argc, argv, SWING_COUNT), 0);
}
