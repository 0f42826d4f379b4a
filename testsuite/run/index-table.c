/* Elements that are found through signed indices are updated in parallel until
   an index comes again.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

enum
{
  /* Enough work to repay sorting the indices.  */
  ROUNDS = 100,
  UPDATES = 4000
};

static short places[COUNT];

OPAQUE void
update (uint64_t *middle, const short *indices, int count)
{
  uint64_t sum = 0;
  /* { dg-optimized {parallel, ordered.*guard holds} .+1 } */
  for (int i = 0; i < count; i++)
    {
      uint64_t digest = middle[indices[i]];
#pragma dswp off
      for (int round = 0; round < ROUNDS; round++)
        digest = hash (digest);
      middle[indices[i]] = sum = sum * 3 + digest;
    }
}

SEQUENTIAL int
main (void)
{
  for (int i = 0; i < COUNT; i++)
    places[i] = nodes[i].next ? nodes[i].next - nodes - COUNT / 2 : -COUNT / 2;
  update (keys + COUNT / 2, places, UPDATES);
  for (int i = 1; i < UPDATES; i += 1000)
    places[i] = places[i - 1];
  update (keys + COUNT / 2, places, UPDATES);
  show_bytes (keys, sizeof keys);
}

/* { dg-final { scan-dump *.yaml "kind: inspect" } } */
