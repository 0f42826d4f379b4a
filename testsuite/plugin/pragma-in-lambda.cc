/* The pragma in a lambda leaves the function around it alone.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/run/work.h"

void
with_lambda (double *to, int count)
{
  const auto fill = [=]
    {
#pragma dswp off
      /* { dg-missed "switched off in the source" .+1 } */
      for (int i = 0; i < count; i++)
        to[i] = weigh (i + 1);
    };
  fill ();
  /* { dg-optimized "loop pipelined" .+1 } */
  for (int i = 0; i < count; i++)
    to[i] = weigh (to[i]);
}

/* { dg-final { scan-assembler {call\s+DSWP_run} 1 } } */
