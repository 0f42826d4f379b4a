/* A store is made only where its condition holds, though no value depends on
   that.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

static uint64_t results[COUNT];

OPAQUE void
mark (int count)
{
  /* { dg-optimized "loop pipelined" .+1 } */
  for (int i = 0; i < count; i++)
    if (hash (keys[i]) % 3 == 0)
      results[i] = hash (i);
}

SEQUENTIAL int
main (void)
{
  mark (COUNT);
  show_bytes (results, sizeof results);
}
