/* The OpenMP twin of pivot-row.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/guarded/work.h"
#include "kernels/support/buffers.h"

/* Factor the matrix in the buffers at DATA, after making its diagonal
   dominant.  */
static double
pivot_row (const void *data)
{
  const struct buffers *buffers = data;
  double *matrix = buffers->output;
  size_t order = buffers->size;
  for (size_t row = 0; row < order; row++)
    matrix[row * order + row] += order;

#pragma omp parallel
  for (size_t pivot = 0; pivot < order; pivot++)
#pragma omp for
    for (size_t row = pivot + 1; row < order; row++)
      {
        double factor
            = matrix[row * order + pivot] / matrix[pivot * order + pivot];
        matrix[row * order + pivot] = factor;
        for (size_t column = pivot + 1; column < order; column++)
          matrix[row * order + column]
              -= factor * matrix[pivot * order + column];
      }
  return 0;
}

int
main (int argc, char **argv)
{
  size_t order = scaled_size (argc, argv, ELIMINATION_ORDER);
  run_on_buffers (pivot_row, order, order * order);
}
