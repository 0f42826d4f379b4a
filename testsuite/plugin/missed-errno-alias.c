/* A store that may be to errno cannot stand beside a call that sets it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/run/work.h"

#include <math.h>

void
classify (int **places, const double *from, int count)
{
  /* { dg-missed "may be errno, which a call .*-fno-math-errno may help" .+1 } */
  for (int i = 0; i < count; i++)
    *places[i] = log (from[i]) > 1;
}
