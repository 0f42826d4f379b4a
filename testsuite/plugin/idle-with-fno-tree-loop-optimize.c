/* The plugin says that -fno-tree-loop-optimize keeps it from running.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-fno-tree-loop-optimize" } */

#include "testsuite/run/work.h"

/* { dg-warning "dswp does nothing with '-fno-tree-loop-optimize'; use" 0 } */

double
total (const struct node *node)
{
  double sum = 0;

  for (; node; node = node->next)
    sum += weigh (node->value);
  return sum;
}

/* { dg-final { scan-assembler DSWP_run 0 } } */
