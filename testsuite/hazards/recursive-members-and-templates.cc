/* Recursive walks as a member, a virtual member, a template and an inline
   function with a static, and one that throws from a leaf.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

const int N = 2000;

template <typename Key> struct tree
{
  tree *left, *right;
  Key key;

  uint64_t total () const
  {
    return (left ? left->total () : 1) * 3 + churn (key)
           + (right ? right->total () : 2);
  }

  virtual uint64_t leftmost () const
  {
    return churn (key) + (left ? left->tree::leftmost () : 0);
  }
};

template <typename Tree>
void
gather (const Tree *node, double &sum)
{
  if (!node)
    return;
  gather (node->left, sum);
  sum += converge (node->key);
  gather (node->right, sum);
}

inline uint64_t
counted (const tree<int> *node)
{
  static int visits;
  if (!node)
    return visits++;
  const uint64_t below = counted (node->left);
  return below * 3 + counted (node->right) + churn (node->key);
}

static uint64_t
checked (const tree<int> *node)
{
  if (!node)
    return 0;
  if (node->key == N - 5)
    throw node->key;
  return churn (node->key) + checked (node->left) + checked (node->right);
}

tree<int> trees[N];

int
main ()
{
  for (int i = 0; i < N; i++)
    {
      trees[i].left = 2 * i + 1 < N ? &trees[2 * i + 1] : nullptr;
      trees[i].right = 2 * i + 2 < N ? &trees[2 * i + 2] : nullptr;
      trees[i].key = i;
    }
  double sum = 0;
  gather (trees, sum);
  printf ("%a\n", sum);
  show_value ("total", trees->total ());
  show_value ("leftmost", trees->leftmost ());
  show_value ("counted", counted (trees));
  try
    {
      show_value ("checked", checked (trees));
    }
  catch (int key)
    {
      show_value ("thrown", key);
    }
}
