/* Elements that pass a test are appended in their order.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

static float results[COUNT];

OPAQUE uint64_t
filter (const struct node *node)
{
  uint64_t kept = 0;
  /* { dg-optimized "loop pipelined" .+1 } */
  for (; node; node = node->next)
    if (hash (node->key) % 3 == 0)
      results[kept++] = (float)node->value;
  return kept;
}

SEQUENTIAL int
main (void)
{
  show_integer (filter (nodes));
  show_bytes (results, sizeof results);
}
