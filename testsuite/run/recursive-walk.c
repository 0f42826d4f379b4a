/* A function calls itself for each child.  The tree is walked from its root,
   and from the top of a chain that is longer than the explicit stack.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

enum
{
  CHAIN = 60
};

struct tree
{
  struct tree *left, *right;
  double value;
};

static struct tree trees[COUNT], chain[CHAIN];

/* { dg-optimized "ordered, parallel, ordered" .+2 } */
static double
total (const struct tree *tree)
{
  if (!tree)
    return 0;
  return total (tree->left) / 3 + weigh (weigh (weigh (tree->value)))
         - total (tree->right);
}

SEQUENTIAL int
main (void)
{
  for (int i = 0; i < COUNT; i++)
    {
      trees[i].left = 2 * i + 1 < COUNT ? &trees[2 * i + 1] : NULL;
      trees[i].right = 2 * i + 2 < COUNT ? &trees[2 * i + 2] : NULL;
      trees[i].value = values[i];
    }
  for (int i = 0; i < CHAIN; i++)
    chain[i].right = i + 1 < CHAIN ? &chain[i + 1] : trees;
  show_real (total (trees));
  show_real (total (chain));
}
