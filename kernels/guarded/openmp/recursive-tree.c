/* The OpenMP twin of recursive-tree.  Each subtree near the root is a task.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/guarded/work.h"
#include "kernels/support/tree.h"

/* Enough levels of tasks to even out an unbalanced tree.  */
constexpr int TASK_LEVELS = 12;

/* Return the sum of the work on the subtree at NODE.  */
static double
subtree_sum (const struct tree_node *node)
{
  if (!node)
    return 0;
  return released (node->sample.values[PROBABILITY]) + subtree_sum (node->left)
         + subtree_sum (node->right);
}

/* Likewise, with tasks for the first LEVELS levels.  */
static double
shared_sum (const struct tree_node *node, int levels)
{
  if (!node || levels == 0)
    return subtree_sum (node);
  double left, right;
#pragma omp task shared(left)
  left = shared_sum (node->left, levels - 1);
  right = shared_sum (node->right, levels - 1);
#pragma omp taskwait
  return released (node->sample.values[PROBABILITY]) + left + right;
}

/* Return the sum of the work on the tree at DATA.  */
static double
recursive_tree (const void *data)
{
  double sum;
#pragma omp parallel
#pragma omp single
  sum = shared_sum (data, TASK_LEVELS);
  return sum;
}

int
main (int argc, char **argv)
{
  run_on_tree (recursive_tree, scaled_size (argc, argv, PARTICLE_COUNT));
}
