/* A loop that is promised to the vectorizer is left to it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-fopenmp-simd" } */

#include "testsuite/run/work.h"

void
map (double *to, int count)
{
  /* { dg-missed "OpenMP simd loop" 0 } */
#pragma omp simd
  for (int i = 0; i < count; i++)
    to[i] = weigh (i);
}
