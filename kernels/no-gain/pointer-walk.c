/* A bare walk of a scattered list: cache misses, and no work to share.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/list.h"

/* Return the position of the last node in the list at DATA, plus its
   measurement.  */
static double
pointer_walk (const void *data)
{
  const struct list_node *node = data;
  size_t position = 0;
  for (; node->next; node = node->next)
    position++;
  return position + node->sample.values[MEASUREMENT];
}

int
main (int argc, char **argv)
{
  run_on_list (pointer_walk, scaled_size (argc, argv, LARGE_NODE_COUNT));
}
