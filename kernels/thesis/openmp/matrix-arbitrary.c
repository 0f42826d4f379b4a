/* The OpenMP twin of matrix-arbitrary.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/matrix.h"
#include "kernels/thesis/work.h"

/* Return the sum of the work on each element of the matrix at DATA.  */
static double
matrix_arbitrary (const void *data)
{
  const struct matrices *matrices = data;
  size_t order = matrices->order;
  double sum = 0;
#pragma omp parallel for reduction(+ : sum)
  for (size_t row = 0; row < order; row++)
    for (size_t column = 0; column < order; column++)
      sum += arbitrary_work (&matrices->values[row][column], 1);
  return sum;
}

int
main (int argc, char **argv)
{
  run_on_matrix (matrix_arbitrary, scaled_size (argc, argv, ARBITRARY_ORDER));
}
