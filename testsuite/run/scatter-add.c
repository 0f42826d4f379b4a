/* Sums at places that repeat are left to an ordered stage.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

enum
{
  BINS = 13
};

static double bins[BINS];

OPAQUE void
scatter (double *totals, const double *terms, int count)
{
  /* { dg-optimized {2 stages \(parallel, ordered\)} .+1 } */
  for (int i = 0; i < count; i++)
    totals[keys[i] % BINS] += weigh (weigh (terms[i]));
}

SEQUENTIAL int
main (void)
{
  scatter (bins, values, COUNT);
  scatter (values + COUNT / 2, values, COUNT);
  show_bytes (bins, sizeof bins);
  show_bytes (values, sizeof values);
}
