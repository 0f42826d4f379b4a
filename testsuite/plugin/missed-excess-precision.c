/* Values in x87 registers cannot pass through a block unchanged.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-mfpmath=387" } */

#include "testsuite/run/work.h"

double
total (const struct node *node)
{
  double sum = 0;
  /* { dg-missed "storing its values would round them .-mfpmath=sse may help" .+1 } */
  for (; node; node = node->next)
    sum += weigh (node->value);
  return sum;
}
