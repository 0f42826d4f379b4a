/* The OpenMP twin of matrix-multiply.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/matrix.h"
#include "kernels/thesis/work.h"

/* Store the product of the matrices at DATA.  */
static double
matrix_multiply (const void *data)
{
  const struct matrices *matrices = data;
  size_t order = matrices->order;
#pragma omp parallel for
  for (size_t row = 0; row < order; row++)
    for (size_t column = 0; column < order; column++)
      matrices->product[row][column] = product_element (matrices, row, column);
  return 0;
}

int
main (int argc, char **argv)
{
  run_on_matrix_product (matrix_multiply,
                         scaled_size (argc, argv, MULTIPLY_ORDER));
}
