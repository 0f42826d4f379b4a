/* Recursive walks over bushy trees and over trees deeper than an explicit
   stack: with and without a result, with loops over children, and with
   parameters and statics that change on the way.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 3000,
  SPINE = 300
};

struct tree
{
  struct tree *left, *right;
  struct tree *children[2];
  int count;
  uint64_t key;
} trees[N];
uint64_t trace;

static double
weigh (const struct tree *tree, double scale)
{
  if (!tree)
    return 0;
  return weigh (tree->left, scale / 2) - converge (tree->key * scale)
         + weigh (tree->right, scale) / 3;
}

static void
in_order (const struct tree *tree, uint64_t *sum)
{
  if (!tree)
    return;
  in_order (tree->left, sum);
  *sum = *sum * 3 + churn (tree->key);
  in_order (tree->right, sum);
}

static uint64_t
by_children (const struct tree *tree, long depth)
{
  uint64_t sum = churn (tree->key + depth);
  for (int i = 0; i < tree->count; i++)
    sum = sum * 5 + by_children (tree->children[i], depth + i);
  return sum;
}

static void
relabel (struct tree *tree, long first, long second)
{
  static int visits;
  while (tree)
    {
      relabel (tree->left, second, first);
      tree->key = (churn (tree->key + first) + visits++) % 1000;
      tree = tree->right;
    }
}

static _Bool
contains (const struct tree *tree, uint64_t wanted)
{
  if (!tree)
    return 0;
  trace++;
  return churn (tree->key) == wanted || contains (tree->left, wanted)
         || contains (tree->right, wanted);
}

static _Complex double
spiral (const struct tree *tree)
{
  _Complex double below;
  if (tree->left)
    below = spiral (tree->left);
  const double own = converge (tree->key);
  if (tree->right)
    return spiral (tree->right) + own;
  return tree->left ? below + own : own;
}

/* Give the first SPINE nodes one child each, and the rest two.  */
OPAQUE static void
plant (int spine)
{
  for (int i = 0; i < N; i++)
    {
      struct tree *tree = &trees[i];
      const int first = i < spine ? i + 1 : 2 * i - spine + 1;
      *tree = (struct tree){ .key = i % 1000 };
      if (first < N)
        tree->left = tree->children[tree->count++] = &trees[first];
      if (i >= spine && first + 1 < N)
        tree->right = tree->children[tree->count++] = &trees[first + 1];
    }
}

int
main (void)
{
  static const int spines[] = { 0, 55, 62, 63, 64, SPINE };
  for (size_t i = 0; i < sizeof spines / sizeof *spines; i++)
    {
      uint64_t sum = 0;
      plant (spines[i]);
      relabel (trees, 1, 2);
      in_order (trees, &sum);
      in_order (trees, &trees[N / 2].key);
      trees[N / 2].key %= 1000;
      show_value ("in order", sum);
      show_value ("children", by_children (trees, 0));
      show_value ("found", contains (trees, churn (trees[N - 9].key)));
      printf ("%a %a\n", weigh (trees, 1), __real__ spiral (trees));
    }
  show_value ("trace", trace);
  return 0;
}
