/* Gathered values go to a stage of their own, whose arithmetic is vectorized
   with the same bits.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

static int places[COUNT];
static double results[COUNT];

OPAQUE void
weigh_all (double *to, const double *from, int count)
{
  /* { dg-optimized {2 stages \(parallel, parallel\)} .+2 } */
  /* { dg-optimized "loop vectorized" .+1 } */
  for (int i = 0; i < count; i++)
    to[i] = weigh (from[places[i]]);
}

SEQUENTIAL int
main (void)
{
  for (int i = 0; i < COUNT; i++)
    places[i] = (int)(keys[i] % COUNT);
  weigh_all (results, values, COUNT);
  show_bytes (results, sizeof results);
  weigh_all (values, values, COUNT);
  show_bytes (values, sizeof values);
}

/* { dg-final { scan-dump *.yaml dense } } */
