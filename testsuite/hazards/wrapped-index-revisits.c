/* A 16-bit index wraps in mid-loop, so the accesses leave the range that their
 * first address and step predict, and come back to earlier elements.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  SIZE = 65536
};
uint64_t cells[2 * SIZE];

OPAQUE static void
stir (uint64_t *to, const uint64_t *from, uint16_t index, uint16_t step, int n)
{
  for (int i = 0; i < n; i++, index += step)
    to[index] = churn (to[index] + from[i]);
}

int
main (void)
{
  stir (cells, cells + 1, SIZE - 100, 1, 20000);
  stir (cells, cells + SIZE, 5, SIZE / 4, 30000);
  stir (cells, cells + SIZE, 100, -1, 30000);
  show ("cells", cells, sizeof cells);
  return 0;
}
