/* Costly work ends in a histogram, a scatter-add and an append.  In some calls
   one of the three writes to the input of later iterations.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  COUNT = 4000,
  BINS = 64
};
static uint64_t counts[COUNT], list[2 * COUNT];
static double sums[COUNT], weights[COUNT];

OPAQUE static int
classify (const uint64_t *keys, const double *scales, uint64_t *histogram,
          double *totals, uint64_t *chosen)
{
  int length = 0;
  for (int i = 0; i < COUNT; i++)
    {
      uint64_t hash = churn (keys[i] + i);
      double term = converge (scales[i] + hash % 100);
      histogram[hash % BINS]++;
      totals[hash / BINS % BINS] += term;
      if (hash % 3 == 0)
        chosen[length++] = hash;
    }
  return length;
}

static void
report (const char *label, int length)
{
  show_value (label, length);
  show (label, counts, sizeof counts);
  show (label, sums, sizeof sums);
  show (label, list, sizeof list);
}

int
main (void)
{
  uint64_t *keys = list, *spare = list + COUNT;
  report ("apart", classify (keys, weights, counts, sums, spare));
  report ("histogram", classify (keys, weights, keys + 2000, sums, spare));
  report ("scatter", classify (keys, weights, counts, weights + 2000, spare));
  report ("in place", classify (keys, weights, counts, sums, keys));
  report ("append ahead", classify (keys, weights, counts, sums, keys + 900));
  return 0;
}
