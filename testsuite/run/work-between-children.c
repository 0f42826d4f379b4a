/* A recursive walk does its work between its two calls, where GCC takes that
   to be rare.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"
#include <math.h>

struct tree
{
  const struct tree *left, *right;
  double value;
};

static struct tree trees[COUNT];

/* { dg-optimized "ordered, parallel, ordered" .+2 } */
static double
total (const struct tree *tree)
{
  if (!tree)
    return 0;
  const double left = total (tree->left), value = tree->value;
  return left + pow (exp (-value) + 1, sin (value)) / log (2 + value)
         + atan (value) + total (tree->right);
}

SEQUENTIAL int
main (void)
{
  for (int i = 0; i < COUNT; i++)
    trees[i] = (struct tree){ 2 * i + 1 < COUNT ? &trees[2 * i + 1] : NULL,
                              2 * i + 2 < COUNT ? &trees[2 * i + 2] : NULL,
                              values[i] };
  show_real (total (trees));
}
