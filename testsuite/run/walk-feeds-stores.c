/* A walk may store to an array that a guard keeps apart from its nodes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

OPAQUE void
map (const struct node *node, double *to)
{
  /* { dg-optimized {loop pipelined: .*parallel.*guard holds} .+1 } */
  for (; node; node = node->next)
    *to++ = weigh (node->value);
}

SEQUENTIAL int
main (void)
{
  map (nodes, values);
  show_bytes (values, sizeof values);
}
