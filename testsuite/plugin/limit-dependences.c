/* A loop of too many dependences is declined, even by force.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-fplugin-arg-dswp-force" } */

#include "testsuite/run/work.h"

#define FIVE_TIMES(step) step step step step step

void
huge (unsigned *cells, unsigned at, int count)
{
  /* { dg-missed "more than 30000 dependences" .+1 } */
  for (int i = 0; i < count; i++)
    {
      FIVE_TIMES (FIVE_TIMES (FIVE_TIMES (at = cells[at]; cells[at + 1] = i;)))
    }
}
