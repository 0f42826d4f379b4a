/* Arbitrary work over a scattered list: a long inner loop per node.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/list.h"
#include "kernels/thesis/work.h"

/* Return the sum of the work on each node of the list at DATA.  */
static double
list_arbitrary (const void *data)
{
  double sum = 0;
  for (const struct list_node *node = data; node; node = node->next)
    sum += sample_arbitrary_work (&node->sample);
  return sum;
}

int
main (int argc, char **argv)
{
  run_on_list (list_arbitrary, scaled_size (argc, argv, LARGE_NODE_COUNT));
}
