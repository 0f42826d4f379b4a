/* A counted walk writes only its own node and reads a peer.  The peer may be a
   node behind or ahead, and the list may be a ring that the walk goes round.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  NODES = 1500
};
struct node
{
  struct node *next, *peer;
  uint64_t value;
};
static struct node nodes[NODES], outsider = { .value = 7 };

OPAQUE static void
walk (struct node *node, int steps)
{
  for (; node && steps > 0; node = node->next, steps--)
    node->value = churn (node->value + node->peer->value);
}

static void
run (const char *label, int steps)
{
  walk (nodes, steps);
  uint64_t sum = 0;
  for (int i = 0; i < NODES; i++)
    sum = sum * 31 + nodes[i].value;
  show_value (label, sum);
}

int
main (void)
{
  for (int i = 0; i < NODES; i++)
    nodes[i] = (struct node){ &nodes[(i + 1) % NODES], &outsider, i };
  run ("once round", NODES);
  run ("one step more", NODES + 1);
  nodes[900].peer = &nodes[899];
  run ("peer behind", NODES);
  nodes[900].peer = &nodes[901];
  run ("peer ahead", NODES);
  nodes[900].peer = &outsider;
  nodes[NODES - 1].next = &nodes[NODES - 2];
  run ("small ring at the end", 2 * NODES);
  return 0;
}
