/* Loads that share an index are watched by one test, which must notice any of
   them, on either side of its array.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

enum
{
  PART = COUNT / 4
};

static int places[PART];

OPAQUE void
gather (uint64_t *to, const uint64_t *one, const uint64_t *other, int count)
{
  /* { dg-optimized "if its guard holds" .+1 } */
  for (int i = 0; i < count; i++)
    to[i] = hash (one[places[i]] + 3 * other[places[i]]);
}

/* In the second half of the loop, indices are SHIFT on from the last store's.
 */
SEQUENTIAL static void
gather_with (int shift, int one, int other)
{
  for (int i = 0; i < PART; i++)
    places[i] = i < PART / 2 ? (int)(keys[i] % PART) : shift + i - 1;
  gather (keys + PART, keys + one, keys + other, PART);
  show_bytes (keys, sizeof keys);
}

SEQUENTIAL int
main (void)
{
  gather_with (0, 0, 2 * PART);
  gather_with (PART, 0, 2 * PART);
  gather_with (PART, 2 * PART, 0);
  gather_with (-PART, 3 * PART, 2 * PART);
}

/* { dg-final { scan-dump *.yaml "kind: watch" 2 } } */
