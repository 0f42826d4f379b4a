/* A scan ends at a sentinel, and its index is used afterwards.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

OPAQUE int
scan (const uint64_t *key, uint64_t *digest)
{
  uint64_t sum = 0;
  int i = 0;
  /* { dg-optimized "loop pipelined" .+1 } */
  for (; key[i]; i++)
    sum = sum * 3 + hash (key[i]);
  *digest = sum;
  return i;
}

SEQUENTIAL int
main (void)
{
  uint64_t digest;
  keys[COUNT - 5] = 0;
  show_integer (scan (keys, &digest));
  show_integer (digest);
}
