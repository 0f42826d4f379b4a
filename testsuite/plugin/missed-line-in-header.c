/* A line that is in another file is not passed off as one of the loop's.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/run/work.h"

double
recurrence (double level, int count)
{
  /* { dg-missed "needs 'level'" .+2 } */
  /* { dg-bogus {\(line [2-9][0-9]\)} .+1 } */
  for (int i = 0; i < count; i++)
    level = weigh (level);
  return level;
}
