/* Control flow that a pipeline cannot follow.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/run/work.h"

#include <setjmp.h>

jmp_buf place;

void
endless (uint64_t *to)
{
  for (uint64_t i = 0;; i++)
    to[i % 64] = hash (i);
}
/* { dg-missed "it has no exit" 0 } */

double
reentered (const struct node *first)
{
  double sum = 0;
  if (setjmp (place))
    return 0;
  /* { dg-missed "re-entered by a long jump" .+1 } */
  for (const struct node *node = first; node; node = node->next)
    sum += weigh (node->value);
  return sum;
}

const struct node *
search (const struct node *node)
{
  /* { dg-missed "may fault or hang if it runs ahead" 0 } */
  while (hash (node->key) % 1000003)
    node = node->next;
  return node;
}
