/* The OpenMP twin of tree-variance.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/thesis/openmp/tree-sum.h"
#include "kernels/thesis/work.h"

/* Return the sample variance of the tree at DATA.  */
static double
tree_variance (const void *data)
{
  struct total values = sum_over_tree (data, measurement_term, 0);
  double mean = values.sum / values.count;
  return sum_over_tree (data, squared_error, mean).sum / (values.count - 1);
}

int
main (int argc, char **argv)
{
  run_on_tree (tree_variance, scaled_size (argc, argv, LARGE_NODE_COUNT));
}
