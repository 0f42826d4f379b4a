/* The loop runs exactly the requested iterations: none, one, counts around
   powers of two, and ranges that end at the limits of int.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

static uint64_t
weigh (uint64_t x)
{
  for (int r = 0; r < 56; r++)
    {
      x = x * 0xa24baed4963ee407u + 0x51;
      x ^= x >> 27 ^ x >> 43;
    }
  return x;
}

uint64_t
fold (int first, int end, int step, int *stop)
{
  uint64_t h = 1;
  int i;
  for (i = first; i < end; i += step)
    h = h * 65599 + weigh ((uint64_t)i);
  *stop = i;
  return h;
}

static void
report (int first, int end, int step)
{
  int stop;
  uint64_t h = fold (first, end, step, &stop);
  printf ("%d..%d by %d: %016" PRIx64 " stop %d\n", first, end, step, h, stop);
}

int
main (void)
{
  report (5, -5, 1);
  report (INT_MAX, INT_MIN, 1);
  for (int size = 1; size <= 32768; size *= 2)
    for (int d = -1; d <= 1; d++)
      report (0, size + d, 1);
  report (INT_MAX - 100001, INT_MAX, 1);
  report (INT_MIN, INT_MIN + 300001, 3);
  report (-2000000000, 2000000000, 39989);
  return 0;
}
