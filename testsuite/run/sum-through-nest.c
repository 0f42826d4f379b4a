/* A sum runs through an inner loop, so the cut does too. One row is too long
   for any block.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

enum
{
  ROWS = 400
};

static unsigned lengths[ROWS];

OPAQUE double
total (int rows)
{
  double sum = 0;
  /* { dg-optimized "loop pipelined" .+1 } */
  for (int row = 0; row < rows; row++)
    {
#pragma dswp off
      for (unsigned i = 0; i < lengths[row]; i++)
        sum += weigh (values[(row + i) % COUNT]);
    }
  return sum;
}

SEQUENTIAL int
main (void)
{
  for (int row = 0; row < ROWS; row++)
    lengths[row] = keys[row] % 200;
  show_real (total (ROWS));
  lengths[ROWS / 2] = 300000;
  show_real (total (ROWS));
}

/* { dg-final { scan-dump *.yaml {tentative_stages: [1-9]} } } */
