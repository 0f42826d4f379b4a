/* Many statements that are each very light are not worth outlining.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/run/work.h"

#define ROUND(first, second)                                                  \
  ((first) = (first) >> 3 | (first) << 61, (first) += i,                      \
   (second) = ((second) ^ (first)) + ((first) - i))
#define FOUR_TIMES(step) ((step), (step), (step), (step))

uint64_t
digest (uint64_t first, uint64_t second, int count)
{
  /* { dg-missed "an iteration is too little work" .+1 } */
  for (int i = 0; i < count; i++)
    FOUR_TIMES (FOUR_TIMES (ROUND (first, second)));
  return second;
}
