/* The OpenMP twin of list-variance.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/thesis/openmp/list-sum.h"
#include "kernels/thesis/work.h"

/* Return the sample variance of the list at DATA.  */
static double
list_variance (const void *data)
{
  struct total values = sum_over_list (data, measurement_term, 0);
  double mean = values.sum / values.count;
  return sum_over_list (data, squared_error, mean).sum / (values.count - 1);
}

int
main (int argc, char **argv)
{
  run_on_list (list_variance, scaled_size (argc, argv, LARGE_NODE_COUNT));
}
