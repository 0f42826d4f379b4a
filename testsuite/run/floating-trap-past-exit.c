/* Work runs past an exit only while floating-point exceptions cannot trap,
   and leaves no flag behind.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include "run.h"
#include <fenv.h>

/* The sum passes its limit just before POLE.  */
OPAQUE int
approach (int pole, int count)
{
  double sum = 0;
  int i = 0;
  /* { dg-optimized "loop pipelined" .+1 } */
  for (; i < count && sum < 5e8; i++)
    {
      const double distance = pole - i;
      sum += weigh (1e9 / (distance * distance * distance));
    }
  return i;
}

SEQUENTIAL int
main (void)
{
  show_integer (approach (10001, COUNT));
  show_integer (fetestexcept (FE_DIVBYZERO));
  feenableexcept (FE_DIVBYZERO);
  show_integer (approach (10001, COUNT));
}
