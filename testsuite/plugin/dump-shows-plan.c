/* The dumps of a pipelined loop have its graph and its stages.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/run/work.h"

double
total (const struct node *node)
{
  double sum = 0;
  /* { dg-optimized "loop pipelined" .+1 } */
  for (; node; node = node->next)
    sum += weigh (node->value);
  return sum;
}

/* { dg-final { scan-dump dump-shows-plan.c-*.total.*.yaml {^loop: "?dump-shows-plan.c:\d+:\d+} 1 } } */
/* { dg-final { scan-dump *.yaml {kind: data, carried: true} 2 } } */
/* { dg-final { scan-dump *.yaml {text: .*->next} 1 } } */
/* { dg-final { scan-dump *.yaml {kind: ordered} 2 } } */
/* { dg-final { scan-dump *.yaml {kind: parallel} 1 } } */
/* { dg-final { scan-dump *.dot {^digraph} 1 } } */
/* { dg-final { scan-dump *.dot {subgraph cluster_} 3 } } */
/* { dg-final { scan-dump *.dot {color=red} 2 } } */
