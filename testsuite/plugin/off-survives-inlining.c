/* A loop that is off stays off where it is inlined, and its new neighbours
   stay on.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/run/work.h"

INLINE double
by_pragma (const struct node *node)
{
  double sum = 0;
#pragma dswp off
  /* { dg-missed "switched off in the source" .+1 } */
  for (; node; node = node->next)
    sum += weigh (node->value);
  return sum;
}

__attribute__ ((no_dswp)) INLINE double
by_attribute (const struct node *node)
{
  double sum = 0;
  /* { dg-missed "switched off in the source" .+1 } */
  for (; node; node = node->next)
    sum += weigh (node->value);
  return sum;
}

double
caller (const struct node *node)
{
  double sum = by_pragma (node) + by_attribute (node);
  /* { dg-optimized "loop pipelined" .+1 } */
  for (; node; node = node->next)
    sum += weigh (node->value);
  return sum;
}

/* { dg-final { scan-assembler {call\s+DSWP_run} 1 } } */
