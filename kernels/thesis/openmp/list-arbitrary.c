/* The OpenMP twin of list-arbitrary.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/thesis/openmp/list-sum.h"
#include "kernels/thesis/work.h"

/* Return the sum of the work on each node of the list at DATA.  */
static double
list_arbitrary (const void *data)
{
  return sum_over_list (data, arbitrary_term, 0).sum;
}

int
main (int argc, char **argv)
{
  run_on_list (list_arbitrary, scaled_size (argc, argv, LARGE_NODE_COUNT));
}
