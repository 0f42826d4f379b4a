/* Arrays that may overlap are compared first. They are apart, the same, or
   shifted either way.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

OPAQUE void
map (uint64_t *to, const uint64_t *from, int count)
{
  /* { dg-optimized "if its guard holds" .+1 } */
  for (int i = 0; i < count; i++)
    to[i] = hash (from[i]);
}

SEQUENTIAL int
main (void)
{
  map (keys, keys + COUNT / 2, COUNT / 2);
  map (keys, keys, COUNT);
  map (keys + 1, keys, COUNT - 1);
  map (keys, keys + 1, COUNT - 1);
  show_bytes (keys, sizeof keys);
}

/* { dg-final { scan-dump *.yaml "kind: range" } } */
