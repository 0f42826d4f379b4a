/* A tree is walked with an explicit stack, which one stage keeps.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

struct tree
{
  struct tree *left, *right;
  double value;
};

static struct tree trees[COUNT];

OPAQUE double
total (struct tree *root)
{
  struct tree *stack[64] = { root };
  double sum = 0;
  /* { dg-optimized "loop pipelined" .+1 } */
  for (int depth = 1; depth > 0;)
    {
      const struct tree *tree = stack[--depth];
      if (tree->right)
        stack[depth++] = tree->right;
      if (tree->left)
        stack[depth++] = tree->left;
      sum += weigh (tree->value);
    }
  return sum;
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
  show_real (total (trees));
}
