/* A loop whose loads may throw stays in its frame.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-fnon-call-exceptions" } */

#include "testsuite/run/work.h"

double
total (const node *at)
{
  double sum = 0;
  /* { dg-missed "may throw" .+1 } */
  for (; at; at = at->next)
    sum += weigh (at->value);
  return sum;
}
