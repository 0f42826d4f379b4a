/* The node that ends the search has a link that must not be followed, and
 * later slots of a table hold null pointers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 40000,
  MATCH = 33333
};
struct node
{
  struct node *next;
  uint64_t key;
} nodes[N], *table[N];

OPAQUE static uint64_t
walk (const struct node *node, uint64_t wanted)
{
  uint64_t sum = 0;
  for (; node && churn (node->key) != wanted; node = node->next)
    sum += node->key;
  return sum;
}

OPAQUE static int
scan (uint64_t wanted)
{
  int i = 0;
  while (i < N && churn (table[i]->key) != wanted)
    i++;
  return i;
}

int
main (void)
{
  for (int i = 0; i <= MATCH; i++)
    {
      nodes[i] = (struct node){ &nodes[i + 1], i };
      table[i] = &nodes[i];
    }
  nodes[MATCH].next = (struct node *)sizeof (struct node);
  show_value ("walk", walk (nodes, churn (MATCH)));
  show_value ("scan", scan (churn (MATCH)));
  return 0;
}
