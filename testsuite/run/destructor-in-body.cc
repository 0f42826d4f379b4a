/* An object in the body is destroyed in every iteration, in order.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

static uint64_t history;

struct entry
{
  uint64_t digest;
  ~entry () { history = history * 3 + digest; }
};

OPAQUE void
visit (const node *at)
{
  /* { dg-optimized "loop pipelined" .+1 } */
  for (; at; at = at->next)
    const entry visited = { hash (at->key) };
}

SEQUENTIAL int
main ()
{
  visit (nodes);
  show_integer (history);
}
