/* An outer loop that has only ordered stages gives way to an inner one that
   scales.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/run/work.h"

double first[4000], second[4000];

void
relax (int steps)
{
  /* { dg-missed "the loop at line 1. inside it uses threads better" .+1 } */
  for (int step = 0; step < steps; step++)
    {
      /* { dg-optimized "parallel" .+1 } */
      for (int i = 0; i < 4000; i++)
        first[i] = weigh (first[i]);
      /* { dg-optimized "parallel" .+1 } */
      for (int i = 0; i < 4000; i++)
        second[i] = weigh (second[i] + step);
    }
}
