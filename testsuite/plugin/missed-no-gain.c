/* Two recurrences that share many values do not repay passing them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/run/work.h"

#define ROUND(first, second)                                                  \
  ((first) = (first) * 0x9e3779b97f4a7c15u ^ i, (second) ^= (first) * i)
#define FOUR_TIMES(step) ((step), (step), (step), (step))

uint64_t
digest (uint64_t first, uint64_t second, int count)
{
  /* { dg-missed "would cost what they gain" .+1 } */
  for (int i = 0; i < count; i++)
    FOUR_TIMES (FOUR_TIMES (ROUND (first, second)));
  return second;
}
