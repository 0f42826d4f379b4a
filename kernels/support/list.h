/* Singly linked lists of scattered nodes.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef KERNELS_SUPPORT_LIST_H
#define KERNELS_SUPPORT_LIST_H

#include "kernels/support/harness.h"
#include "kernels/support/nodes.h"

struct list_node
{
  const struct list_node *next;
  struct sample sample;
};

/* Take every node of POOL, link them with random samples, and return the
   first.  */
const struct list_node *make_list (struct node_pool *pool);

/* Run the passes of FUNCTION on the first node of a list of COUNT.  */
void run_on_list (kernel_function *function, size_t count);

#endif
