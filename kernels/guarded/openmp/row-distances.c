/* The OpenMP twin of row-distances.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/guarded/work.h"
#include "kernels/support/matrix.h"

/* Store the distance from each row of values to each row of factors, in the
   matrices at DATA.  */
static double
row_distances (const void *data)
{
  const struct matrices *matrices = data;
  size_t order = matrices->order;
#pragma omp parallel for
  for (size_t row = 0; row < order; row++)
    for (size_t other = 0; other < order; other++)
      matrices->product[row][other]
          = distance (matrices->values[row], matrices->factors[other], order);
  return 0;
}

int
main (int argc, char **argv)
{
  run_on_matrix_product (row_distances,
                         scaled_size (argc, argv, DISTANCE_ORDER));
}
