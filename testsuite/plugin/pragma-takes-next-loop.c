/* The pragma switches off the next loop and those inside it, and no others.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-fplugin-arg-dswp-force" } */

#include "testsuite/run/work.h"

void
neighbours (double *to, int count)
{
  /* { dg-optimized "loop pipelined" .+1 } */
  for (int i = 0; i < count; i++)
    to[i] = weigh (i);
#pragma dswp off
  /* { dg-missed "switched off in the source" .+1 } */
  for (int i = 0; i < count; i++)
    to[i] = weigh (to[i]);
  /* { dg-optimized "loop pipelined" .+1 } */
  for (int i = 0; i < count; i++)
    to[i] += weigh (i);
}

void
outer (double (*to)[100], int count)
{
#pragma dswp off
  /* { dg-missed "switched off in the source" .+1 } */
  for (int i = 0; i < count; i++)
    /* { dg-missed "switched off in the source" .+1 } */
    for (int j = 0; j < 100; j++)
      to[i][j] = weigh (i + j);
}

void
inner (double (*to)[100], int count)
{
  /* { dg-optimized "loop pipelined" .+1 } */
  for (int i = 0; i < count; i++)
#pragma dswp off
    /* { dg-missed "switched off in the source" .+1 } */
    for (int j = 0; j < 100; j++)
      to[i][j] = weigh (i + j);
}

double
later (const struct node *node)
{
  double sum = 0;
  /* { dg-optimized "loop pipelined" .+1 } */
  for (; node; node = node->next)
    sum += weigh (node->value);
  return sum;
}
