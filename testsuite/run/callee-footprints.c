/* What a callee touches through its parameters is guarded in its caller.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

enum
{
  WIDTH = 5,
  ROWS = COUNT / WIDTH / 2
};

SEQUENTIAL __attribute__ ((noinline, noclone)) static uint64_t
digest_row (const uint64_t *row, int width)
{
  uint64_t digest = 0;
  for (int column = 0; column < width; column++)
    digest = hash (digest + row[column]);
  return digest;
}

SEQUENTIAL __attribute__ ((noinline, noclone)) static void
fill_row (uint64_t *row, int width, uint64_t first)
{
  for (int column = 0; column < width; column++)
    row[column] = first + column;
}

OPAQUE void
scan (uint64_t *to, const uint64_t *from, long width, long count)
{
  uint64_t sum = 0;
  /* { dg-optimized {parallel, ordered.*guard holds} .+1 } */
  for (long i = 0; i < count; i++)
    {
      sum = sum * 3 + digest_row (from + i * width, width);
      fill_row (to + i * width, width, sum);
    }
}

SEQUENTIAL int
main (void)
{
  scan (keys + COUNT / 2, keys, WIDTH, ROWS);
  scan (keys + 1, keys, WIDTH, ROWS);
  show_bytes (keys, sizeof keys);
}

/* { dg-final { scan-dump *.yaml "kind: range" } } */
