/* Building matrices, and summing up one that a kernel wrote.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/matrix.h"

#include <stdlib.h>

#include "kernels/support/random.h"

/* Return a matrix of ORDER, filled by GENERATE.  */
static double **
make_matrix (size_t order, double (*generate) (void))
{
  double **rows = allocate (order, sizeof *rows);
  for (size_t row = 0; row < order; row++)
    rows[row] = random_array (order, generate);
  return rows;
}

/* Free ROWS, which is null or a matrix of ORDER.  */
static void
free_matrix (double **rows, size_t order)
{
  for (size_t row = 0; rows && row < order; row++)
    free (rows[row]);
  free (rows);
}

/* Return a hash of the product in the matrices at DATA.  Clear the product,
   so that an element that the next pass fails to write is noticed.  */
static double
digest_product (const void *data)
{
  const struct matrices *matrices = data;
  uint64_t hash = 0;
  for (size_t row = 0; row < matrices->order; row++)
    for (size_t column = 0; column < matrices->order; column++)
      {
        hash = mix_number (hash, matrices->product[row][column]);
        matrices->product[row][column] = 0;
      }
  return bits_to_fraction (hash);
}

/* Add VALUES to MATRICES, run the passes of FUNCTION on them, and free them
   all.  */
static void
run_with_values (kernel_function *function, struct matrices matrices)
{
  matrices.values = make_matrix (matrices.order, random_fraction);
  kernel_function *digest = matrices.product ? digest_product : nullptr;
  run_passes ((struct workload){
      .function = function, .data = &matrices, .digest = digest });

  free_matrix (matrices.values, matrices.order);
  free_matrix (matrices.factors, matrices.order);
  free_matrix (matrices.labels, matrices.order);
  free_matrix (matrices.product, matrices.order);
}

void
run_on_matrix (kernel_function *function, size_t order)
{
  run_with_values (function, (struct matrices){ .order = order });
}

void
run_on_labelled_matrix (kernel_function *function, size_t order)
{
  struct matrices matrices = { .order = order };
  matrices.labels = make_matrix (order, random_label);
  run_with_values (function, matrices);
}

void
run_on_matrix_product (kernel_function *function, size_t order)
{
  struct matrices matrices = { .order = order };
  matrices.factors = make_matrix (order, random_fraction);
  matrices.product = make_matrix (order, random_fraction);
  run_with_values (function, matrices);
}
