/* Building lists.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/list.h"

#include "kernels/support/random.h"

/* An edit moves one node in this many.  */
constexpr int EDIT_PERIOD = 100;

static_assert (sizeof (struct list_node) <= NODE_SIZE, "a node fits its slot");

struct list_node *
make_list (struct node_pool *pool)
{
  struct list_node *head = nullptr;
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

void
edit_list (struct changing_list *list)
{
  struct list_node *removed = nullptr;
  for (struct list_node **link = &list->head; *link;)
    if (random_below (EDIT_PERIOD) == 0)
      {
        struct list_node *node = *link;
        *link = node->next;
        node->next = removed;
        removed = node;
      }
    else
      link = &(*link)->next;

  for (struct list_node **link = &list->head; removed; link = &(*link)->next)
    if (!*link || random_below (EDIT_PERIOD) == 0)
      {
        struct list_node *node = removed;
        removed = node->next;
        node->next = *link;
        *link = node;
      }
}

void
rebuild_list (struct changing_list *list)
{
  free_node_pool (&list->pool);
  list->pool = make_node_pool (list->count);
  list->head = make_list (&list->pool);
}

/* Change the list at DATA.  */
static double
change_list (const void *data)
{
  struct changing_list *list = (struct changing_list *)data;
  list->change (list);
  return 0;
}

void
run_on_changing_list (kernel_function *function,
                      void (*change) (struct changing_list *list),
                      size_t count)
{
  struct changing_list list = { .count = count, .change = change };
  rebuild_list (&list);
  run_passes ((struct workload){
      .function = function, .data = &list, .digest = change_list });
  free_node_pool (&list.pool);
}
