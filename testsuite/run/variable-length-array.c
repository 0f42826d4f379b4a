/* Each iteration has its own array of variable length.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"
#include <string.h>

static uint64_t results[COUNT];

OPAQUE void
sample (long count, size_t width)
{
  /* { dg-optimized "loop pipelined: .*parallel" .+1 } */
  for (long i = 0; i < count; i++)
    {
      uint64_t window[width];
      memcpy (window, &keys[i], sizeof window);
      window[keys[i] % width] = hash (keys[i]);
      results[i] = hash (window[i % width]);
    }
}

SEQUENTIAL int
main (void)
{
  sample (COUNT - 5, 5);
  show_bytes (results, sizeof results);
}
