/* Recursive walks that take the address of a label, have narrow or vector
   values, or ask for their own options.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 2000
};

struct tree
{
  struct tree *left, *right;
  int key;
} trees[N];

typedef uint64_t pair __attribute__ ((vector_size (16)));

static uint64_t
labelled (const struct tree *tree, const void *caller)
{
  if (!tree)
    return caller != 0;
here:
  return churn (tree->key) + labelled (tree->left, &&here) * 3
         + labelled (tree->right, 0);
}

static signed char
narrow (const struct tree *tree)
{
  return tree ? narrow (tree->left) * 3 + (int)(churn (tree->key) % 99)
                    + narrow (tree->right)
              : -1;
}

static pair
paired (const struct tree *tree, pair seed)
{
  if (!tree)
    return seed;
  const pair own = { churn (tree->key), tree->key };
  return paired (tree->left, seed + 1) * 3 + own + paired (tree->right, seed);
}

static long double
extended (const struct tree *tree)
{
  return tree ? extended (tree->left) / 3 + converge (tree->key)
                    + extended (tree->right)
              : 0;
}

__attribute__ ((optimize ("wrapv"))) static int
wrapping (const struct tree *tree)
{
  if (!tree)
    return __INT_MAX__;
  const int below = wrapping (tree->left);
  return below + (below + 1 < below) + (int)churn (tree->key)
         + wrapping (tree->right);
}

int
main (void)
{
  for (int i = 0; i < N; i++)
    trees[i] = (struct tree){ 2 * i + 1 < N ? &trees[2 * i + 1] : NULL,
                              2 * i + 2 < N ? &trees[2 * i + 2] : NULL, i };
  show_value ("labelled", labelled (trees, 0));
  show_value ("narrow", narrow (trees));
  show_value ("paired", paired (trees, (pair){ 1, 2 })[0]);
  show_value ("wrapping", wrapping (trees));
  printf ("%La\n", extended (trees));
  return 0;
}
