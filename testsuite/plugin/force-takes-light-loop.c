/* By force, a loop is pipelined though it is light, short and cold.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-fplugin-arg-dswp-force" } */

#include "testsuite/run/work.h"

__attribute__ ((cold)) void
light (int *restrict to, const int *restrict from)
{
  /* { dg-optimized "loop pipelined" .+1 } */
  for (int i = 0; i < 100; i++)
    to[i] = from[i] + 1;
}

void
illegal (volatile double *port, int count)
{
  /* { dg-missed "volatile" .+1 } */
  for (int i = 0; i < count; i++)
    *port = weigh (i);
}
