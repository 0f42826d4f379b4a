/* Callees that are not inlined are judged by what they read and write.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

static uint64_t history;

__attribute__ ((noinline)) static uint64_t
digest (const struct node *node)
{
  return hash (hash (node->key));
}

__attribute__ ((noinline)) static void
record (uint64_t entry)
{
  history = history * 3 + entry;
}

OPAQUE void
visit (const struct node *node)
{
  /* { dg-optimized "loop pipelined" .+1 } */
  for (; node; node = node->next)
    record (digest (node));
}

SEQUENTIAL int
main (void)
{
  visit (nodes);
  show_integer (history);
}
