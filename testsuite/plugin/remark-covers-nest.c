/* Both loops of a nest get a remark, and the outer one is preferred.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/run/work.h"

double table[1000][1000];

void
fill (void)
{
  /* { dg-optimized "loop pipelined" .+1 } */
  for (int row = 0; row < 1000; row++)
    {
      double value = row;
      /* { dg-missed "needs .value." .+1 } */
      for (int column = 0; column < 1000; column++)
        table[row][column] = value = weigh (value);
    }
}
