/* Building trees.

   When keys are inserted in a random order, each is equally likely to become
   the root, and so on in both subtrees.  Drawing the roots directly gives the
   same shapes without searching the tree for every key.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/tree.h"

#include <assert.h>

#include "kernels/support/random.h"

static_assert (sizeof (struct tree_node) <= NODE_SIZE, "a node fits its slot");

/* Return a subtree of COUNT nodes from POOL, with keys between LOW and HIGH,
   whose root has LEVEL ancestors.  */
static const struct tree_node *
make_subtree (struct node_pool *pool, size_t count, double low, double high,
              int level)
{
  if (count == 0)
    return nullptr;
  assert (level < TREE_HEIGHT_LIMIT - 1);

  size_t smaller = random_below (count);
  size_t larger = count - smaller - 1;
  double key = low + (high - low) * (smaller + 1) / (count + 1);

  struct tree_node *node = take_node (pool);
  node->sample = random_sample ();
  node->sample.values[MEASUREMENT] = key;
  node->left = make_subtree (pool, smaller, low, key, level + 1);
  node->right = make_subtree (pool, larger, key, high, level + 1);
  return node;
}

void
run_on_tree (kernel_function *function, size_t count)
{
  struct node_pool pool = make_node_pool (count);
  const struct tree_node *root = make_subtree (&pool, count, 0, 1, 0);
  run_passes ((struct workload){ .function = function, .data = root });
  free_node_pool (&pool);
}
