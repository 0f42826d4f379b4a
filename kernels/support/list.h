/* Singly linked lists of scattered nodes.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "kernels/support/harness.h"
#include "kernels/support/nodes.h"

struct list_node
{
  struct list_node *next;
  struct sample sample;
};

/* Take every node of POOL, link them with random samples, and return the
   first.  */
struct list_node *make_list (struct node_pool *pool);

/* Run the passes of FUNCTION on the first node of a list of COUNT.  */
void run_on_list (kernel_function *function, size_t count);

struct changing_list
{
  struct list_node *head;
  struct node_pool pool;
  size_t count;
  void (*change) (struct changing_list *list);
};

/* Take out one node in a hundred of LIST, and put each back elsewhere.  */
void edit_list (struct changing_list *list);

/* Replace LIST by another.  */
void rebuild_list (struct changing_list *list);

/* Run the passes of FUNCTION on a struct changing_list of COUNT nodes.  After
   each, CHANGE it, untimed.  */
void run_on_changing_list (kernel_function *function,
                           void (*change) (struct changing_list *list),
                           size_t count);
