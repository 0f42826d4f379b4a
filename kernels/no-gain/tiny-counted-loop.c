/* A loop that would pay on a long array, entered millions of times on four
   elements.  The compiler sees neither the length nor the calling loop, so
   any cost of entering shows.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <math.h>

#include "kernels/support/array.h"

constexpr int ELEMENT_COUNT = 4;
constexpr int ENTRY_COUNT = 5000000;

/* Return the entropy of the array of probabilities at DATA.  */
static double
entropy (const void *data)
{
  const struct array *array = data;
  double sum = 0;
  for (size_t index = 0; index < array->count; index++)
    sum -= array->values[index] * log (array->values[index]);
  return sum;
}

int
main (int argc, char **argv)
{
  run_on_array (entropy, ELEMENT_COUNT, scaled_size (argc, argv, ENTRY_COUNT));
}
