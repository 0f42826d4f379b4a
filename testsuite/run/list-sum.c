/* A sum over a list keeps its order.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

OPAQUE double
total (const struct node *node)
{
  double sum = 0;
  /* { dg-optimized "ordered, parallel, ordered" .+1 } */
  for (; node; node = node->next)
    sum += weigh (node->value);
  return sum;
}

SEQUENTIAL int
main (void)
{
  show_real (total (nodes));
  show_real (total (&nodes[COUNT - 7919]));
  show_real (total (NULL));
}
