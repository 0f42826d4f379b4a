/* The OpenMP twin of list-log-loss.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/thesis/openmp/list-sum.h"
#include "kernels/thesis/work.h"

/* Return the mean loss over the list at DATA.  */
static double
list_log_loss (const void *data)
{
  struct total losses = sum_over_list (data, log_loss_term, 0);
  return losses.sum / losses.count;
}

int
main (int argc, char **argv)
{
  run_on_list (list_log_loss, scaled_size (argc, argv, LARGE_NODE_COUNT));
}
