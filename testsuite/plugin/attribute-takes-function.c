/* The attribute switches off a function's loops, from its definition or from
   a declaration.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-fplugin-arg-dswp-force" } */

#include "testsuite/run/work.h"

__attribute__ ((no_dswp)) double
defined (const struct node *node)
{
  double sum = 1;
  /* { dg-missed "switched off in the source" .+1 } */
  for (; node; node = node->next)
    sum += weigh (node->value);
  return sum;
}

double declared (const struct node *node) __attribute__ ((no_dswp));

double
declared (const struct node *node)
{
  double sum = 0;
  /* { dg-missed "switched off in the source" .+1 } */
  for (; node; node = node->next)
    sum += weigh (node->value);
  return sum;
}

double
other (const struct node *node)
{
  double sum = 0;
  /* { dg-optimized "loop pipelined" .+1 } */
  for (; node; node = node->next)
    sum += weigh (node->value);
  return sum;
}
