/* A walk that would pay on a long list, entered millions of times on three
   nodes.  The compiler sees neither the length nor the calling loop, so any
   cost of entering, or of counting iterations, shows.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <math.h>

#include "kernels/support/list.h"

constexpr int NODE_COUNT = 3;
constexpr int ENTRY_COUNT = 8000000;

/* Return a weighted sum of square roots over the list at DATA.  */
static double
weighted_roots (const void *data)
{
  double sum = 0;
  for (const struct list_node *node = data; node; node = node->next)
    sum += sqrt (node->sample.values[MEASUREMENT])
           / node->sample.values[PROBABILITY];
  return sum;
}

int
main (int argc, char **argv)
{
  size_t repeats = scaled_size (argc, argv, ENTRY_COUNT);
  struct node_pool pool = make_node_pool (NODE_COUNT);
  run_passes ((struct workload){ .function = weighted_roots,
                                 .data = make_list (&pool),
                                 .repeats = repeats });
  free_node_pool (&pool);
}
