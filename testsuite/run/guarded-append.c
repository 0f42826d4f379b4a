/* Results are appended through a pointer, which may lead into the input.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

static uint64_t results[COUNT];

OPAQUE long
filter (uint64_t *output, const uint64_t *input, long count)
{
  long kept = 0;
  /* { dg-optimized "loop pipelined: .*parallel" .+1 } */
  for (long i = 0; i < count; i++)
    {
      const uint64_t digest = hash (input[i]);
      if (digest % 61)
        output[kept++] = digest;
    }
  return kept;
}

SEQUENTIAL int
main (void)
{
  show_integer (filter (results, keys, COUNT));
  show_bytes (results, sizeof results);
  show_integer (filter (keys + 9, keys, COUNT - 9));
  show_bytes (keys, sizeof keys);
}
