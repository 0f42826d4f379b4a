/* A walk updates a graph whose nodes are shared, near and far.  Its stack is
   reached both directly and through an inlined pointer, and is read after the
   loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 4095,
  DEPTH = 64
};
struct tree
{
  struct tree *left, *right;
  uint64_t key;
};
static struct tree trees[N];

static inline void
push (struct tree *(*stack)[DEPTH], int *depth, struct tree *tree)
{
  if (tree)
    (*stack)[(*depth)++] = tree;
}

static inline struct tree *
item (const void *stack, int index)
{
  return (*(struct tree *const (*)[DEPTH])stack)[index];
}

OPAQUE static uint64_t
update (struct tree *root, int budget)
{
  struct tree *stack[DEPTH] = { root };
  for (int depth = 1; depth > 0 && budget > 0; budget--)
    {
      struct tree *tree = item (&stack, --depth);
      push (&stack, &depth, tree->right);
      if (tree->left)
        stack[depth++] = tree->left;
      tree->key = churn (tree->key);
    }
  uint64_t rest = 0;
  for (int i = 0; i < DEPTH; i++)
    rest = rest * 31 + (stack[i] ? stack[i] - trees : -1);
  return rest;
}

int
main (void)
{
  for (int i = 0; i < N / 2; i++)
    trees[i] = (struct tree){ &trees[2 * i + 1], &trees[2 * i + 2], i };
  show_value ("tree", update (trees, N));
  for (int i = 40; i < N / 2; i += 53)
    trees[i].right = &trees[2 * i + 1 - i % 3 * 7];
  show_value ("graph", update (trees, 2 * N));
  show_value ("part", update (trees, N / 3));
  uint64_t sum = 0;
  for (int i = 0; i < N; i++)
    sum = sum * 31 + trees[i].key;
  show_value ("keys", sum);
}
