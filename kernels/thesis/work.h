/* The work per element, and the sizes, that the thesis's kernels share with
   their OpenMP twins.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include <math.h>

#include "kernels/support/matrix.h"
#include "kernels/support/nodes.h"

/* Enough to fill a reorder buffer between one node and the next.  */
constexpr int ARBITRARY_STEPS = 150;
/* The orders of the matrices.  */
constexpr int MULTIPLY_ORDER = 450;
constexpr int LOG_LOSS_ORDER = 2500;
constexpr int ARBITRARY_ORDER = 700;

/* Return the square of SAMPLE's distance from MEAN.  */
static inline double
squared_error (const struct sample *sample, double mean)
{
  double error = sample->values[MEASUREMENT] - mean;
  return error * error;
}

/* Return the loss of a classifier that gave PROBABILITY to LABEL.  */
static inline double
log_loss (double label, double probability)
{
  return -label * log (probability);
}

/* Likewise for the prediction in SAMPLE.  */
static inline double
sample_log_loss (const struct sample *sample)
{
  return log_loss (sample->label, sample->values[PROBABILITY]);
}

/* Return the outcome of many multiplications and divisions, which take the
   COUNT numbers at VALUES in rotation.  */
static inline double
arbitrary_work (const double *values, unsigned count)
{
  double total = 0;
  for (unsigned step = 0; step < ARBITRARY_STEPS; step++)
    total += values[step % count] * step / (step + 1);
  return total;
}

/* Likewise for the values in SAMPLE.  */
static inline double
sample_arbitrary_work (const struct sample *sample)
{
  return arbitrary_work (sample->values, SAMPLE_VALUE_COUNT);
}

/* Return the element at ROW and COLUMN of VALUES times FACTORS in
   MATRICES.  */
static inline double
product_element (const struct matrices *matrices, size_t row, size_t column)
{
  double sum = 0;
  for (size_t inner = 0; inner < matrices->order; inner++)
    sum += matrices->values[row][inner] * matrices->factors[inner][column];
  return sum;
}
