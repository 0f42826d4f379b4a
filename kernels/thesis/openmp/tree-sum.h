/* A sum over a tree with OpenMP.  Each subtree near the root is a task, so
   the threads share the walk as well as the work.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "kernels/support/tree.h"
#include "kernels/thesis/openmp/terms.h"

/* Enough levels of tasks to even out an unbalanced tree.  */
constexpr int TASK_LEVELS = 12;

/* Add up TERM, given MEAN, over the subtree at ROOT, in this thread.  */
static inline struct total
sum_over_subtree (const struct tree_node *root, term_function *term,
                  double mean)
{
  const struct tree_node *stack[TREE_HEIGHT_LIMIT];
  struct total total = {};
  stack[0] = root;
  for (int depth = 1; depth > 0; total.count++)
    {
      const struct tree_node *node = stack[--depth];
      depth = push_children (stack, depth, node);
      total.sum += term (&node->sample, mean);
    }
  return total;
}

/* Start tasks that add TERM, given MEAN, to TOTAL for the subtree at NODE,
   which has LEVEL ancestors.  */
static inline void
start_subtree_tasks (struct total *total, const struct tree_node *node,
                     int level, term_function *term, double mean)
{
  if (!node)
    return;
  if (level == TASK_LEVELS)
    {
      add_to_shared_total (total, sum_over_subtree (node, term, mean));
      return;
    }

#pragma omp task
  start_subtree_tasks (total, node->left, level + 1, term, mean);
#pragma omp task
  start_subtree_tasks (total, node->right, level + 1, term, mean);
  add_to_shared_total (total, (struct total){ term (&node->sample, mean), 1 });
}

/* Add up TERM, given MEAN, over the tree at ROOT.  */
static inline struct total
sum_over_tree (const struct tree_node *root, term_function *term, double mean)
{
  struct total total = {};
#pragma omp parallel
#pragma omp single
  start_subtree_tasks (&total, root, 0, term, mean);
  return total;
}
