/* A loop of too many statements is declined, even by force.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-fplugin-arg-dswp-force" } */

#include "testsuite/run/work.h"

#define TEN_TIMES(step) step step step step step step step step step step

void
huge (uint64_t *to, int count)
{
  /* { dg-missed "more than 2000 statements" .+1 } */
  for (int i = 0; i < count; i++)
    {
      uint64_t x = i;
      TEN_TIMES (TEN_TIMES (x = hash (x);))
      to[i] = x;
    }
}
