/* A loop of too many memory accesses is declined, even by force.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-fplugin-arg-dswp-force" } */

#include "testsuite/run/work.h"

#define EIGHT_TIMES(step) step step step step step step step step

void
huge (struct node **cursors, int count)
{
  /* { dg-missed "more than 400 memory accesses" .+1 } */
  for (int i = 0; i < count; i++)
    {
      struct node *node = cursors[i];
      EIGHT_TIMES (EIGHT_TIMES (EIGHT_TIMES (node = node->next;)))
      cursors[i] = node;
    }
}
