/* A stage may call a function that calls itself.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

SEQUENTIAL __attribute__ ((noinline)) static uint64_t
descend (uint64_t key, int depth)
{
  if (depth == 0)
    return hash (key);
  return mix (descend (key + 1, depth - 1))
         ^ mix (descend (key * 3, depth / 2));
}

OPAQUE uint64_t
total (int count)
{
  uint64_t sum = 0;
  /* { dg-optimized "loop pipelined" .+1 } */
  for (int i = 0; i < count; i++)
    sum = sum * 3 + descend (keys[i], i % 6);
  return sum;
}

SEQUENTIAL int
main (void)
{
  show_integer (total (COUNT));
}
