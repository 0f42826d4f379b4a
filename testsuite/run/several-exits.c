/* Each exit leaves with its own values.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

OPAQUE double
search (const struct node *node, uint64_t key, int limit)
{
  double sum = 0;
  /* { dg-optimized "loop pipelined" .+1 } */
  for (int i = 0; i < limit; i++, node = node->next)
    {
      if (!node)
        return -sum;
      sum += weigh (node->value);
      if (node->key == key)
        return sum + i;
    }
  return sum / 3;
}

SEQUENTIAL int
main (void)
{
  show_real (search (nodes, 0, 2 * COUNT));
  show_real (search (nodes, keys[1234], 2 * COUNT));
  show_real (search (nodes, 0, COUNT / 2));
}
