/* Each thread has a copy of an array that every iteration fills before reading
   it. The array ends as the last iteration left it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

enum
{
  WIDTH = 24
};

static uint64_t area[WIDTH], results[COUNT];

OPAQUE void
map (uint64_t *scratch, int width, int count)
{
  /* { dg-optimized {1 stage \(parallel\)} .+1 } */
  for (int i = 0; i < count; i++)
    {
      const uint64_t key = keys[i];
      uint64_t digest = 0;
#pragma dswp off
      for (int slot = 0; slot < width; slot++)
        scratch[slot] = mix_four_times (key + slot);
#pragma dswp off
      for (int slot = width; slot-- > 0;)
        digest = digest * 3 + scratch[slot];
      results[i] = digest;
    }
}

SEQUENTIAL int
main (void)
{
  for (int width = WIDTH; width > 0; width /= 3)
    {
      map (area, width, COUNT - width);
      show_bytes (area, sizeof area);
      show_bytes (results, sizeof results);
    }
}
