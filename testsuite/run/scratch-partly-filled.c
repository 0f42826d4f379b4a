/* An array is no scratch area if an iteration reads more of it than it has
   filled.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

enum
{
  WIDTH = 24
};

static uint64_t results[COUNT];

OPAQUE void
map (uint64_t *scratch, int filled, int read, int count)
{
  /* { dg-optimized {1 stage \(parallel\)} .+1 } */
  for (int i = 0; i < count; i++)
    {
      const uint64_t key = keys[i];
      uint64_t digest = 0;
#pragma dswp off
      for (int slot = 0; slot < filled; slot++)
        scratch[slot] = mix_four_times (key + slot);
#pragma dswp off
      for (int slot = 0; slot < read; slot++)
        digest = digest * 3 + scratch[slot];
      results[i] = digest;
    }
}

SEQUENTIAL int
main (void)
{
  static uint64_t area[WIDTH];
  for (int filled = WIDTH; filled >= WIDTH - 1; filled--)
    {
      map (area, filled, WIDTH, COUNT);
      show_bytes (results, sizeof results);
    }
}
