/* A body with a cycle that has two entries is declined.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/run/work.h"

uint64_t
tangle (uint64_t sum, int count)
{
  /* { dg-missed "a jump into a loop" .+1 } */
  for (int i = 0; i < count; i++)
    {
      uint64_t x = hash (i);
      if (x % 2)
        goto second;
    first:
      x = hash (x);
      if (x % 3 == 0)
        continue;
    second:
      x = mix (x + 1);
      if (x % 5)
        goto first;
      sum += x;
    }
  return sum;
}
