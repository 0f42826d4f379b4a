/* A program to train: a few milliseconds in one loop.  The samples beside it
   name that loop by its line.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>

#ifndef FACTOR
#define FACTOR 3
#endif

static double
refine (double x, double y)
{
  return x + FACTOR / (1 + y * y);
}

static inline __attribute__ ((always_inline)) double
total (long count)
{
  double sum = 0;
  for (long i = 0; i < count; i++)
    sum += refine (i, refine (i, refine (i, refine (i, i))));
  return sum;
}

#ifdef WITH_COPY
/* This copy of the loop has its name, but another shape, and never runs.  */
double
unused (int count)
{
  return total (count);
}
#endif

int
main (void)
{
  printf ("%a\n", total (3000000));
}
