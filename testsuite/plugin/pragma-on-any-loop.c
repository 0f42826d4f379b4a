/* The pragma works on each kind of loop, and under an unbraced if.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/run/work.h"

double
while_loop (const struct node *node)
{
  double sum = 0;
#pragma dswp off
  /* { dg-missed "switched off in the source" .+1 } */
  while (node)
    {
      sum += weigh (node->value);
      node = node->next;
    }
  return sum;
}

double
do_loop (const struct node *node)
{
  double sum = 0;
#pragma dswp off
  do
    sum += weigh (node->value);
  /* { dg-missed "switched off in the source" .+1 } */
  while ((node = node->next));
  return sum;
}

void
unbraced (double *to, int count, int is_first)
{
  if (is_first)
#pragma dswp off
    /* { dg-missed "switched off in the source" .+1 } */
    for (int i = 0; i < count; i++)
      to[i] = weigh (i);
  else
    /* { dg-optimized "loop pipelined" .+1 } */
    for (int i = 0; i < count; i++)
      to[i] = weigh (to[i]);
}
