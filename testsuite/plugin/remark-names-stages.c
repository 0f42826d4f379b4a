/* A remark gives the stages in order, the estimate, and any condition.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/run/work.h"

double
walk (const struct node *node)
{
  double sum = 0;
  /* { dg-optimized {^loop pipelined: 3 stages \(ordered, parallel, ordered\), estimated [12]\.[0-9]x on 2 threads; it may prefetch nodes from the trail of an earlier walk$} .+1 } */
  for (; node; node = node->next)
    sum += weigh (node->value);
  return sum;
}

void
apart (double *restrict to, const double *restrict from, int count)
{
  /* { dg-optimized {: 1 stage \(parallel\), estimated [0-9.]+x on 2 threads$} .+1 } */
  for (int i = 0; i < count; i++)
    to[i] = weigh (from[i]);
}

void
perhaps_apart (double *to, const double *from, int count)
{
  /* { dg-optimized {threads, if its guard holds at run time$} .+1 } */
  for (int i = 0; i < count; i++)
    to[i] = weigh (from[i]);
}

/* { dg-bogus "not pipelined" 0 } */
