/* The last stage may store what the first is to load in the next iteration.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

OPAQUE void
scan (uint64_t *to, const uint64_t *from, int count)
{
  uint64_t sum = 0;
  /* { dg-optimized "parallel, ordered.*if its guard holds" .+1 } */
  for (int i = 0; i < count; i++)
    to[i] = sum = sum * 3 + hash (from[i]);
}

SEQUENTIAL int
main (void)
{
  scan (keys, keys + COUNT / 2, COUNT / 2);
  scan (keys + 1, keys, COUNT - 1);
  show_bytes (keys, sizeof keys);
}
