/* Rows that are found through tables are compared one by one. They are
   interleaved, the same, shifted by a row, or shared.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

enum
{
  WIDTH = 8,
  ROWS = COUNT / WIDTH / 2
};

static uint64_t *even[ROWS], *odd[ROWS];

OPAQUE void
scan (uint64_t *const *to, uint64_t *const *from, int count)
{
  uint64_t sum = 0;
  /* { dg-optimized {parallel, ordered.*guard holds} .+1 } */
  for (int i = 0; i < count; i++)
    {
      uint64_t digest = 0;
#pragma dswp off
      for (int column = 0; column < WIDTH; column++)
        digest += hash (from[i][column]);
      to[i][1] = sum = sum * 3 + digest;
    }
}

SEQUENTIAL int
main (void)
{
  for (size_t i = 0; i < ROWS; i++)
    {
      even[i] = &keys[i * 37 % ROWS * 2 * WIDTH];
      odd[i] = even[i] + WIDTH;
    }
  scan (odd, even, ROWS);
  scan (even, even, ROWS);
  scan (even + 1, even, ROWS - 1);
  odd[ROWS / 2] = even[ROWS / 2 + 1];
  scan (odd, even, ROWS);
  show_bytes (keys, sizeof keys);
}

/* { dg-final { scan-dump *.yaml "kind: range" } } */
