/* The variance of the measurements in an unbalanced tree: two walks that do
   next to nothing between cache misses.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/tree.h"
#include "kernels/thesis/work.h"

/* Return the sample variance of the tree at DATA.  */
static double
tree_variance (const void *data)
{
  const struct tree_node *stack[TREE_HEIGHT_LIMIT];
  double sum = 0;
  size_t count = 0;
  stack[0] = data;
  for (int depth = 1; depth > 0;)
    {
      const struct tree_node *node = stack[--depth];
      depth = push_children (stack, depth, node);
      sum += node->sample.values[MEASUREMENT];
      count++;
    }

  double mean = sum / count;
  double squares = 0;
  stack[0] = data;
  for (int depth = 1; depth > 0;)
    {
      const struct tree_node *node = stack[--depth];
      depth = push_children (stack, depth, node);
      squares += squared_error (&node->sample, mean);
    }
  return squares / (count - 1);
}

int
main (int argc, char **argv)
{
  run_on_tree (tree_variance, scaled_size (argc, argv, LARGE_NODE_COUNT));
}
