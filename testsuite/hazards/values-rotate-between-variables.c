/* Variables take over the values of one another, so each holds a result from
 * one, two or three iterations ago, also after a very short loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

OPAQUE static void
run (int n)
{
  uint64_t newest = 1, older = 2, oldest = 3, left = 4, right = 5, sum = 0;
  for (int i = 0; i < n; i++)
    {
      sum += churn (oldest ^ left);
      oldest = older;
      older = newest;
      newest = churn (i);
      uint64_t spare = left;
      left = right;
      right = spare;
    }
  uint64_t all[] = { newest, older, oldest, left, right, sum };
  show ("all", all, sizeof all);
}

int
main (void)
{
  for (int n = 0; n < 100000; n += 1 + n / 4 * 5)
    run (n);
  return 0;
}
