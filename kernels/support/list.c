/* Building lists.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/list.h"

_Static_assert(sizeof (struct list_node) <= NODE_SIZE, "a node fits its slot");

const struct list_node *
make_list (struct node_pool *pool)
{
  const struct list_node *head = NULL;
  while (pool->slot_count > 0)
    {
      struct list_node *node = take_node (pool);
      *node = (struct list_node){ head, random_sample () };
      head = node;
    }
  return head;
}

void
run_on_list (kernel_function *function, size_t count)
{
  struct node_pool pool = make_node_pool (count);
  const struct list_node *head = make_list (&pool);
  run_passes ((struct workload){ .function = function, .data = head });
  free_node_pool (&pool);
}
