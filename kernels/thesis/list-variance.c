/* The variance of the measurements in a scattered list: two walks that do
   next to nothing between cache misses.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/list.h"
#include "kernels/thesis/work.h"

/* Return the sample variance of the list at DATA.  */
static double
list_variance (const void *data)
{
  double sum = 0;
  size_t count = 0;
  for (const struct list_node *node = data; node; node = node->next)
    {
      sum += node->sample.values[MEASUREMENT];
      count++;
    }

  double mean = sum / count;
  double squares = 0;
  for (const struct list_node *node = data; node; node = node->next)
    squares += squared_error (&node->sample, mean);
  return squares / (count - 1);
}

int
main (int argc, char **argv)
{
  run_on_list (list_variance, scaled_size (argc, argv, LARGE_NODE_COUNT));
}
