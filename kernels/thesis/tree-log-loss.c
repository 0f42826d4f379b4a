/* A classifier's log loss over an unbalanced tree: one libm call per node.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/tree.h"
#include "kernels/thesis/work.h"

/* Return the mean loss over the tree at DATA.  */
static double
tree_log_loss (const void *data)
{
  const struct tree_node *stack[TREE_HEIGHT_LIMIT];
  double sum = 0;
  size_t count = 0;
  stack[0] = data;
  for (int depth = 1; depth > 0;)
    {
      const struct tree_node *node = stack[--depth];
      depth = push_children (stack, depth, node);
      sum += sample_log_loss (&node->sample);
      count++;
    }
  return sum / count;
}

int
main (int argc, char **argv)
{
  run_on_tree (tree_log_loss, scaled_size (argc, argv, LARGE_NODE_COUNT));
}
