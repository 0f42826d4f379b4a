/* Iterations that depend on distant ones run as a series of pipelines. The
   guard never holds for the whole loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

OPAQUE void
scan (uint64_t *to, const uint64_t *from, int count)
{
  uint64_t sum = 0;
  /* { dg-optimized {parallel, ordered.*guard holds} .+1 } */
  for (int i = 0; i < count; i++)
    to[i] = sum = sum * 3 + hash (from[i]);
}

SEQUENTIAL int
main (void)
{
  for (int distance = COUNT / 3; distance > 10; distance /= 7)
    scan (keys + distance, keys, COUNT - distance);
  show_bytes (keys, sizeof keys);
}
