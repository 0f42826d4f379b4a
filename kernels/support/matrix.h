/* Square matrices as arrays of pointers to separately allocated rows.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "kernels/support/harness.h"

/* The matrices of one kernel.  Those that it does not use are null.  */
struct matrices
{
  /* The number of rows, and of columns, in each.  */
  size_t order;
  /* Inputs strictly between 0 and 1.  */
  double **values, **factors;
  /* Inputs that are 0 or 1.  */
  double **labels;
  /* The output.  */
  double **product;
};

/* Each of these runs the passes of FUNCTION on a struct matrices of ORDER.
   This one provides VALUES.  */
void run_on_matrix (kernel_function *function, size_t order);

/* This one provides VALUES and LABELS.  */
void run_on_labelled_matrix (kernel_function *function, size_t order);

/* This one provides VALUES, FACTORS and PRODUCT, and reports a hash of every
   bit of PRODUCT.  */
void run_on_matrix_product (kernel_function *function, size_t order);
