/* The terms that the list and tree twins add up, in one shape.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "kernels/thesis/work.h"

/* Return SAMPLE's share of a sum.  Only squared_error uses MEAN.  */
typedef double term_function (const struct sample *sample, double mean);

/* A sum, and how many terms it has.  */
struct total
{
  double sum;
  size_t count;
};

/* Add PART to TOTAL, which other threads may be adding to.  */
static inline void
add_to_shared_total (struct total *total, struct total part)
{
#pragma omp atomic
  total->sum += part.sum;
#pragma omp atomic
  total->count += part.count;
}

/* The term of a mean.  */
static inline double
measurement_term (const struct sample *sample, double mean)
{
  (void)mean;
  return sample->values[MEASUREMENT];
}

/* The term of a log loss.  */
static inline double
log_loss_term (const struct sample *sample, double mean)
{
  (void)mean;
  return sample_log_loss (sample);
}

/* The term of the arbitrary work.  */
static inline double
arbitrary_term (const struct sample *sample, double mean)
{
  (void)mean;
  return sample_arbitrary_work (sample);
}
