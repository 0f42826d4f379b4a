/* A walk that ends by its links visits no node twice, so it may write each one
   without a guard.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

OPAQUE void
update (struct node *node)
{
  /* { dg-optimized {2 stages \(ordered, parallel\), estimated \S+ on 2 threads(?!, if)} .+1 } */
  for (; node; node = node->next)
    {
      node->key = hash (node->key);
      node->value = weigh (node->value);
    }
}

SEQUENTIAL int
main (void)
{
  update (nodes);
  for (int i = 0; i < COUNT; i++)
    {
      keys[i] = nodes[i].key;
      values[i] = nodes[i].value;
    }
  show_bytes (keys, sizeof keys);
  show_bytes (values, sizeof values);
}
