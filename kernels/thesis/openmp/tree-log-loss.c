/* The OpenMP twin of tree-log-loss.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/thesis/openmp/tree-sum.h"
#include "kernels/thesis/work.h"

/* Return the mean loss over the tree at DATA.  */
static double
tree_log_loss (const void *data)
{
  struct total losses = sum_over_tree (data, log_loss_term, 0);
  return losses.sum / losses.count;
}

int
main (int argc, char **argv)
{
  run_on_tree (tree_log_loss, scaled_size (argc, argv, LARGE_NODE_COUNT));
}
