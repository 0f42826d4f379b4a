/* The pragma works through _Pragma, and on a loop that a macro writes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/run/work.h"

#define OFF _Pragma ("dswp off")
#define FOR_EACH(i, count) for (int i = 0; i < (count); i++)
#define SEQUENTIAL_FOR_EACH(i, count) OFF FOR_EACH (i, count)

void
pragma_from_macro (double *to, int count)
{
  OFF;
  for (int i = 0; i < count; i++)
    to[i] = weigh (i);
}

void
loop_from_macro (double *to, int count)
{
#pragma dswp off
  FOR_EACH (i, count)
    to[i] = weigh (i + 1);
}

void
both_from_macro (double *to, int count)
{
  SEQUENTIAL_FOR_EACH (i, count) to[i] = weigh (i + 2);
  FOR_EACH (i, count)
    to[i] = weigh (to[i]);
}

/* Only the last loop is left.  */
/* { dg-optimized "loop pipelined" .-5 } */
/* { dg-final { scan-assembler {call\s+DSWP_run} 1 } } */
