/* A nest appends to an array that begins before its input, catches up with it,
   and overwrites what is yet to be read.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 3000
};
static uint64_t cells[5 * N];

OPAQUE static long
expand (uint64_t *output, const uint64_t *input, long count, int width)
{
  long kept = 0;
  for (long i = 0; i < count; i++)
    {
      const uint64_t digest = churn (input[i] + i);
      for (int bit = 0; bit < width; bit++)
        if (digest >> bit & 1)
          output[kept++] = digest + bit;
    }
  return kept;
}

int
main (void)
{
  static const int gaps[] = { 4 * N, N + 1, 50, 0 };
  for (int i = 0; i < 4; i++)
    {
      show_value ("kept", expand (cells, cells + gaps[i], N, 4));
      show ("cells", cells, sizeof cells);
    }
}
