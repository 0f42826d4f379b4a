/* The walk of the lists that change between passes.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "kernels/support/list.h"

/* Return the mean measurement in the struct changing_list at DATA.  */
static double
list_mean (const void *data)
{
  const struct changing_list *list = data;
  double sum = 0;
  size_t count = 0;
  for (const struct list_node *node = list->head; node; node = node->next)
    {
      sum += node->sample.values[MEASUREMENT];
      count++;
    }
  return sum / count;
}
