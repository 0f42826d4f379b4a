/* Medians.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/bench/statistics.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "kernels/bench/options.h"

/* Order the doubles at LEFT and RIGHT, for qsort.  */
static int
compare_doubles (const void *left, const void *right)
{
  double first = *(const double *)left, second = *(const double *)right;
  return (first > second) - (first < second);
}

struct spread
spread_of (const double *values, int rounds)
{
  assert (rounds > 0 && rounds <= ROUND_LIMIT);
  double sorted[ROUND_LIMIT];
  memcpy (sorted, values, rounds * sizeof *sorted);
  qsort (sorted, rounds, sizeof *sorted, compare_doubles);
  double median = (sorted[(rounds - 1) / 2] + sorted[rounds / 2]) / 2;
  return (struct spread){ sorted[0], median, sorted[rounds - 1] };
}

double
median_ratio (const double *numerators, const double *denominators, int rounds)
{
  double ratios[ROUND_LIMIT];
  for (int round = 0; round < rounds; round++)
    ratios[round] = numerators[round] / denominators[round];
  return spread_of (ratios, rounds).median;
}
