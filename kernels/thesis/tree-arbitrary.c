/* Arbitrary work over an unbalanced tree: a long inner loop per node.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/tree.h"
#include "kernels/thesis/work.h"

/* Return the sum of the work on each node of the tree at DATA.  */
static double
tree_arbitrary (const void *data)
{
  const struct tree_node *stack[TREE_HEIGHT_LIMIT];
  double sum = 0;
  stack[0] = data;
  for (int depth = 1; depth > 0;)
    {
      const struct tree_node *node = stack[--depth];
      depth = push_children (stack, depth, node);
      sum += sample_arbitrary_work (&node->sample);
    }
  return sum;
}

int
main (int argc, char **argv)
{
  run_on_tree (tree_arbitrary, scaled_size (argc, argv, LARGE_NODE_COUNT));
}
