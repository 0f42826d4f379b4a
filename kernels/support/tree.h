/* Unbalanced binary search trees of scattered nodes.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "kernels/support/harness.h"
#include "kernels/support/nodes.h"

/* No tree has this many levels, so a walk's stack needs no more.  */
constexpr int TREE_HEIGHT_LIMIT = 128;

struct tree_node
{
  /* The subtrees with smaller and with larger measurements.  */
  const struct tree_node *left, *right;
  struct sample sample;
};

/* Push the children of NODE on STACK, which holds DEPTH nodes, so that the
   left one is popped first.  Return the new depth.  */
static inline int
push_children (const struct tree_node **stack, int depth,
               const struct tree_node *node)
{
  if (node->right)
    stack[depth++] = node->right;
  if (node->left)
    stack[depth++] = node->left;
  return depth;
}

/* Run the passes of FUNCTION on the root of a tree of COUNT nodes.  */
void run_on_tree (kernel_function *function, size_t count);
