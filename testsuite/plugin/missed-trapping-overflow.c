/* Overflows that trap must happen in order.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-ftrapv" } */

#include "testsuite/run/work.h"

double
total (const struct node *node)
{
  double sum = 0;
  /* { dg-missed "ftrapv" .+1 } */
  for (; node; node = node->next)
    sum += weigh (node->value);
  return sum;
}
