/* The inner count falls by one from row to row, but it is a byte and wraps, so
   later rows are long again and overlap.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 4000,
  STRIDE = 8
};
uint64_t cells[N * STRIDE + 256];

OPAQUE static void
run (uint64_t *rows, uint8_t first, long count)
{
  for (long i = 0; i < count; i++)
    {
      uint64_t *at = rows + i * STRIDE;
      uint8_t left = first - i;
      do
        {
          *at = churn (*at + i);
          at++;
        }
      while (left--);
    }
}

int
main (void)
{
  run (cells, 3, N);
  show ("cells", cells, sizeof cells);
  return 0;
}
