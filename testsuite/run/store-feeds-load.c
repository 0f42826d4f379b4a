/* A load follows a store that hits part of it in the same iteration, though
   nothing else ties them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

OPAQUE uint64_t
exchange (uint64_t *words, int count)
{
  uint64_t state = 1, sum = 0;
  /* { dg-optimized "loop pipelined" .+1 } */
  for (int i = 0; i < count; i++)
    {
      state = state * 3 + hash (i);
      *(unsigned char *)&words[i] = state;
      sum = sum * 3 + hash (words[i]);
    }
  return sum;
}

SEQUENTIAL int
main (void)
{
  show_integer (exchange (keys, COUNT));
}
