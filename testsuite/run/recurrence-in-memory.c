/* A value that passes through memory to a later iteration orders its stage.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

static uint64_t buckets[4];

OPAQUE void
tally (int count)
{
  /* { dg-optimized "parallel, ordered" .+1 } */
  for (int i = 0; i < count; i++)
    {
      const uint64_t digest = hash (keys[i]);
      buckets[digest >> 62] = buckets[digest >> 62] * 3 + digest;
    }
}

SEQUENTIAL int
main (void)
{
  for (int pass = 0; pass < 8; pass++)
    tally (COUNT);
  show_bytes (buckets, sizeof buckets);
}
