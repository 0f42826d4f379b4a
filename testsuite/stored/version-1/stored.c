/* The program that the files beside it were written for.  They name its loops
   by line and by shape, so it must not change.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <math.h>
#include <stdio.h>

#define COUNT 200000

static double values[COUNT];

__attribute__ ((noinline)) static double
total (void)
{
  double sum = 0;
  for (int i = 0; i < COUNT; i++)
    sum += log (1 + exp (sin (values[i])));
  return sum;
}

int
main (void)
{
  for (int i = 1; i < COUNT; i++)
    values[i] = cos (values[i - 1]) + i;
  printf ("%a\n", total ());
}
