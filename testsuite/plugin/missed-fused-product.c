/* A sum of products that the vectorizer would unfuse is left alone.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-O3 -mfma" } */

#include "testsuite/run/work.h"

double
dot (const double *one, const double *other, int count)
{
  double sum = 0;
  /* { dg-missed "might be fused differently .-ffp-contract=off may help" .+1 } */
  for (int i = 0; i < count; i++)
    sum += weigh (one[i]) * other[i];
  return sum;
}
