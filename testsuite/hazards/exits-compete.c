/* A cheap exit, exits from a switch on the costly result, and the count all
 * fall in the same or neighbouring iterations; the first in program order
 * wins.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 9000
};
uint64_t before[N + 2], after[N + 2];

OPAQUE static long
run (int n, int cheap, uint64_t costly)
{
  long total = 0;
  for (int i = 0; i < n; i++)
    {
      before[i]++;
      uint64_t value = churn (i);
      switch (value == costly ? 7 + i % 2 : value % 5)
        {
        case 0:
          continue;
        case 1:
          total += 3; /* Fall through.  */
        case 2:
          total ^= i;
          break;
        case 7:
          return -total;
        case 8:
          goto out;
        }
      if (before[i] + i * 100 > cheap * 100u)
        return total + 1000000;
      after[i] += value;
    }
  total *= 2;
out:
  return total;
}

int
main (void)
{
  for (int cheap = N - 2; cheap <= N; cheap++)
    for (int costly = N - 2; costly <= N; costly++)
      printf ("%ld\n", run (N, cheap, churn (costly)));
  show ("before", before, sizeof before);
  show ("after", after, sizeof after);
  return 0;
}
