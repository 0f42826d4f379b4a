/* A classifier's log loss over a scattered list: one libm call per node.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/list.h"
#include "kernels/thesis/work.h"

/* Return the mean loss over the list at DATA.  */
static double
list_log_loss (const void *data)
{
  double sum = 0;
  size_t count = 0;
  for (const struct list_node *node = data; node; node = node->next)
    {
      sum += sample_log_loss (&node->sample);
      count++;
    }
  return sum / count;
}

int
main (int argc, char **argv)
{
  run_on_list (list_log_loss, scaled_size (argc, argv, LARGE_NODE_COUNT));
}
