/* A call whose vector version may round otherwise is left to the vectorizer.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-O3 -fopenmp-simd" } */

#include "testsuite/run/work.h"

#pragma omp declare simd notinbranch
__attribute__ ((const)) double approximate (double);

void
map (double *to, int count)
{
  /* { dg-missed "'approximate'.* has a vector version" .+1 } */
  for (int i = 0; i < count; i++)
    to[i] = approximate (to[i]);
}
