/* A walk that ends by a count may come back to a node, so its updates stay in
   order.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

OPAQUE uint64_t
update (struct node *node, int count)
{
  uint64_t sum = 0;
  /* { dg-optimized {2 stages \(ordered, ordered\)} .+1 } */
  for (int i = 0; i < count; i++, node = node->next)
    node->key = sum = sum * 3 + hash (node->key) + hash (hash (hash (i)));
  return sum;
}

SEQUENTIAL int
main (void)
{
  for (int i = 0; i < 3; i++)
    nodes[i].next = &nodes[(i + 1) % 3];
  show_integer (update (nodes, COUNT));
}
