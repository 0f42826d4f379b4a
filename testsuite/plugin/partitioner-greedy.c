/* The greedy partitioner makes only ordered stages.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-fplugin-arg-dswp-partitioner=greedy -fplugin-arg-dswp-force" } */

#include "testsuite/run/work.h"

double
total (const struct node *node)
{
  double sum = 0;
  /* { dg-optimized {stages \(ordered(, ordered)+\)} .+1 } */
  for (; node; node = node->next)
    sum += weigh (node->value);
  return sum;
}
