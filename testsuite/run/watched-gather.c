/* An indexed load is watched, in case it reads what the loop stores.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

enum
{
  HALF = COUNT / 2
};

static int places[HALF];

OPAQUE void
gather (uint64_t *to, const uint64_t *from, int count)
{
  /* { dg-optimized "if its guard holds" .+1 } */
  for (int i = 0; i < count; i++)
    to[i] = hash (from[places[i]]);
}

SEQUENTIAL int
main (void)
{
  for (int i = 0; i < HALF; i++)
    places[i] = (int)(keys[i] % HALF);
  gather (keys + HALF, keys, HALF);
  show_bytes (keys, sizeof keys);
  for (int i = HALF / 2; i < HALF; i++)
    places[i] = HALF + i - 1;
  gather (keys + HALF, keys, HALF);
  show_bytes (keys, sizeof keys);
}

/* { dg-final { scan-dump *.yaml "kind: watch" } } */
