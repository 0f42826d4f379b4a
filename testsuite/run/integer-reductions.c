/* Sums and bitwise totals of integers need no ordered stage, whatever their
   width and their first value.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

OPAQUE void
summarize (uint64_t start, int count)
{
  uint64_t sum = start, all = ~start, any = start;
  uint32_t parity = start;
  uint16_t debt = start;
  /* { dg-optimized {1 stage \(parallel\)} .+1 } */
  for (int i = 0; i < count; i++)
    {
      const uint64_t digest = hash (hash (keys[i]));
      sum += digest;
      all &= digest | 0xff00ff;
      any |= digest & 0xff00ff00;
      parity ^= digest >> 9;
      debt -= digest >> 20;
    }
  printf ("%" PRIx64 " %" PRIx64 " %" PRIx64 " %x %x\n", sum, all, any, parity,
          debt);
}

SEQUENTIAL int
main (void)
{
  for (int start = 0; start < 10; start++)
    summarize (start, COUNT - start);
}
