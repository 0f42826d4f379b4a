/* A classifier's log loss over row-pointer matrices.  One sum runs through
   both loops.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/matrix.h"
#include "kernels/thesis/work.h"

/* Return the mean loss over the matrices at DATA.  */
static double
matrix_log_loss (const void *data)
{
  const struct matrices *matrices = data;
  size_t order = matrices->order;
  double sum = 0;
  for (size_t row = 0; row < order; row++)
    for (size_t column = 0; column < order; column++)
      sum += log_loss (matrices->labels[row][column],
                       matrices->values[row][column]);
  return sum / (order * order);
}

int
main (int argc, char **argv)
{
  run_on_labelled_matrix (matrix_log_loss,
                          scaled_size (argc, argv, LOG_LOSS_ORDER));
}
