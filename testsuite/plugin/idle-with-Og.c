/* The plugin says that -Og keeps it from running.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-Og" } */

#include "testsuite/run/work.h"

/* { dg-warning "dswp does nothing with '-Og'; use" 0 } */

double
total (const struct node *node)
{
  double sum = 0;

  for (; node; node = node->next)
    sum += weigh (node->value);
  return sum;
}

/* { dg-final { scan-assembler DSWP_run 0 } } */
