/* A search whose exit depends on the heavy work.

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
  size_t index;
  for (index = 0; index < array->count; index++)
    if (released (array->values[index]) == wanted)
      break;
  return index;
}

int
main (int argc, char **argv)
{
  run_on_array (first_match, scaled_size (argc, argv, SWING_COUNT), 0);
}
