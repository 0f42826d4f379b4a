/* The OpenMP twin of tree-arbitrary.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/thesis/openmp/tree-sum.h"
#include "kernels/thesis/work.h"

/* Return the sum of the work on each node of the tree at DATA.  */
static double
tree_arbitrary (const void *data)
{
  return sum_over_tree (data, arbitrary_term, 0).sum;
}

int
main (int argc, char **argv)
{
  run_on_tree (tree_arbitrary, scaled_size (argc, argv, LARGE_NODE_COUNT));
}
