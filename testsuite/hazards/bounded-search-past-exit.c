/* The inner loop has a fixed limit, but one so large that only its other exit
   ends it.  For the elements after the match, that exit is never taken.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 30000,
  MATCH = 20001
};
uint64_t starts[N];

OPAQUE static int
search (uint64_t wanted, uint64_t limit)
{
  int i = 0;
  for (; i < N; i++)
    {
      uint64_t x = starts[i], steps = 0;
      do
        x = x % 2 ? 3 * x + 1 : x / 2;
      while (x != 1 && ++steps != limit);
      if (churn (steps) == wanted)
        break;
    }
  return i;
}

int
main (void)
{
  for (int i = 0; i <= MATCH; i++)
    starts[i] = i == MATCH ? 837799 : 1 + i % 500;
  show_value ("match", search (churn (523), UINT64_MAX));
  return 0;
}
