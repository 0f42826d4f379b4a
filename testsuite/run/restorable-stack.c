/* A walk that updates its nodes stops at a shared one, and its stack is put
   back as it was when the block began.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

struct tree
{
  struct tree *left, *right;
  uint64_t key;
};

static struct tree trees[COUNT];

OPAQUE void
update (struct tree *root)
{
  struct tree *stack[64] = { root };
  /* { dg-optimized "loop pipelined: .*parallel" .+1 } */
  for (int depth = 1; depth > 0;)
    {
      struct tree *tree = stack[--depth];
      if (tree->right)
        stack[depth++] = tree->right;
      if (tree->left)
        stack[depth++] = tree->left;
      tree->key = hash (hash (hash (hash (tree->key))));
    }
}

SEQUENTIAL int
main (void)
{
  for (int i = 0; i < COUNT; i++)
    {
      trees[i].left = 2 * i + 1 < COUNT ? &trees[2 * i + 1] : NULL;
      trees[i].right = 2 * i + 2 < COUNT ? &trees[2 * i + 2] : NULL;
      trees[i].key = keys[i];
    }
  update (trees);
  for (int i = COUNT / 4; i < COUNT / 2; i += 101)
    trees[i].right = trees[i].left;
  update (trees);
  for (int i = 0; i < COUNT; i++)
    keys[i] = trees[i].key;
  show_bytes (keys, sizeof keys);
}
