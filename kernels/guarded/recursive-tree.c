/* A sum over a tree, written as a recursion.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/guarded/work.h"
#include "kernels/support/tree.h"

/* Return the sum of the work on the subtree at NODE.  */
static double
subtree_sum (const struct tree_node *node)
{
  if (!node)
    return 0;
  return released (node->sample.values[PROBABILITY]) + subtree_sum (node->left)
         + subtree_sum (node->right);
}

/* Return the sum of the work on the tree at DATA.  */
static double
recursive_tree (const void *data)
{
  return subtree_sum (data);
}

int
main (int argc, char **argv)
{
  run_on_tree (recursive_tree, scaled_size (argc, argv, PARTICLE_COUNT));
}
