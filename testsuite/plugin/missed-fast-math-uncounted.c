/* With -ffast-math, only a counted loop can be held to one form.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-ffast-math" } */

#include "testsuite/run/work.h"

double
total (const struct node *node)
{
  double sum = 0;
  /* { dg-missed "ffast-math its result would depend on timing" .+1 } */
  for (; node; node = node->next)
    sum += weigh (node->value);
  return sum;
}
