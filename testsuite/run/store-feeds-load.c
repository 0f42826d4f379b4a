/* A load follows a store that may hit it in the same iteration, though
   nothing else ties them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

static uint64_t pairs[COUNT][2];

OPAQUE uint64_t
exchange (int count)
{
  uint64_t state = 1, sum = 0;
  /* { dg-optimized "loop pipelined" .+1 } */
  for (int i = 0; i < count; i++)
    {
      state = hash (state);
      pairs[i][state >> 63] = state;
      sum = sum * 3 + hash (pairs[i][0]);
    }
  return sum;
}

SEQUENTIAL int
main (void)
{
  show_integer (exchange (COUNT));
  show_bytes (pairs, sizeof pairs);
}
