/* A dump that cannot be written is an error.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-fplugin-arg-dswp-dump=missing/parent" } */

#include "testsuite/run/work.h"

/* { dg-error "dswp cannot write .missing/parent/.*yaml.: No such file" 0 } */

double
total (const struct node *node)
{
  double sum = 0;

  for (; node; node = node->next)
    sum += weigh (node->value);
  return sum;
}
