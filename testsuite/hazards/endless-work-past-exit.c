/* For the elements after the match, the inner loop or the recursion would
 * never end.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 30000,
  MATCH = 20001
};
uint64_t starts[N];

static uint64_t
follow (uint64_t x)
{
  return x % 2 ? 3 * x + 1 : x / 2;
}

__attribute__ ((noinline)) static uint64_t
descend (uint64_t x)
{
  return x == 1 ? 0 : (descend (follow (x)) ^ x) * 3 >> 1;
}

OPAQUE static int
iterate (int wanted)
{
  int i = 0;
  for (; i < N; i++)
    {
      int steps = 0;
      for (uint64_t x = starts[i]; x != 1; x = follow (x))
        steps++;
      if (steps == wanted)
        break;
    }
  return i;
}

OPAQUE static int
recurse (uint64_t wanted)
{
  int i = 0;
  while (i < N && descend (starts[i]) != wanted)
    i++;
  return i;
}

int
main (void)
{
  for (int i = 0; i <= MATCH; i++)
    starts[i] = i == MATCH ? 837799 : 1 + i % 500;
  show_value ("iterated", iterate (524));
  show_value ("recursed", recurse (descend (starts[MATCH])));
  return 0;
}
