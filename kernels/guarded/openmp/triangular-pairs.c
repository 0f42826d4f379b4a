/* The OpenMP twin of triangular-pairs.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/guarded/work.h"
#include "kernels/support/array.h"

/* Return the energy of the charges in the array at DATA.  */
static double
triangular_pairs (const void *data)
{
  const struct array *array = data;
  double energy = 0;
#pragma omp parallel for schedule(dynamic, 16) reduction(+ : energy)
  for (size_t first = 0; first < array->count; first++)
    for (size_t second = 0; second < first; second++)
      energy += pair_energy (array->values[first], array->values[second]);
  return energy;
}

int
main (int argc, char **argv)
{
  run_on_array (triangular_pairs, scaled_size (argc, argv, CHARGE_COUNT), 0);
}
