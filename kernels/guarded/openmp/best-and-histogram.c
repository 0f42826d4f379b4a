/* The OpenMP twin of best-and-histogram.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/guarded/work.h"
#include "kernels/support/array.h"

/* The highest score, and the first element that has it.  */
struct best
{
  double score;
  size_t index;
};

#pragma omp declare reduction(                                                \
        better : struct best : omp_out                                        \
            = omp_in.score > omp_out.score                                    \
                          || (omp_in.score == omp_out.score                   \
                                  && omp_in.index < omp_out.index)            \
                      ? omp_in                                                \
                      : omp_out) initializer(omp_priv = omp_orig)

/* Return a number that depends on the histogram of the scores of the array at
   DATA, and on which is best.  */
static double
best_and_histogram (const void *data)
{
  const struct array *array = data;
  size_t bins[BIN_COUNT] = {};
  struct best best = { 0, 0 };
#pragma omp parallel for reduction(+ : bins) reduction(better : best)
  for (size_t index = 0; index < array->count; index++)
    {
      double score = released (array->values[index]);
      bins[(int)(score * BIN_COUNT)]++;
      if (score > best.score)
        best = (struct best){ score, index };
    }

  double result = best.score + best.index;
  for (size_t bin = 0; bin < BIN_COUNT; bin++)
    result += sqrt (bins[bin]);
  return result;
}

int
main (int argc, char **argv)
{
  run_on_array (best_and_histogram, scaled_size (argc, argv, SWING_COUNT), 0);
}
