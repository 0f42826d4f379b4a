/* Loops that threads cannot help are left alone.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/run/work.h"

void
light (int *restrict to, const int *restrict from, int count)
{
  /* { dg-missed "an iteration is too little work" .+1 } */
  for (int i = 0; i < count; i++)
    to[i] = from[i] + 1;
}

void
brief (double *to)
{
  /* { dg-missed "its 30 iterations at most are too little work" .+1 } */
  for (int i = 0; i < 30; i++)
    to[i] = weigh (i);
}

__attribute__ ((cold)) double
rare (const struct node *node)
{
  double sum = 0;
  /* { dg-missed "it is cold" .+1 } */
  for (; node; node = node->next)
    sum += weigh (node->value);
  return sum;
}

/* { dg-final { scan-assembler DSWP_run 0 } } */
