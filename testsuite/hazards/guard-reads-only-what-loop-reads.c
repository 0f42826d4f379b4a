/* A pointer is null, and a divisor zero, whenever the branch or inner loop
 * that uses them is not entered; nothing may evaluate them ahead of the loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 20000
};
struct table
{
  uint64_t *cells;
  int stride;
};
uint64_t out[N], cells[N];

OPAQUE static void
run (uint64_t *to, const struct table *table, int width, int divisor, int from)
{
  for (int i = 0; i < N; i++)
    {
      uint64_t value = churn (i);
      for (int j = 0; j < width; j++)
        value += table->cells[j * table->stride];
      if (i >= from)
        value += table->cells[i / divisor + N / 2 / divisor];
      to[i] = value;
    }
  show ("out", to, sizeof out);
}

int
main (void)
{
  run (out, NULL, 0, 0, N);
  run (cells, &(struct table){ cells, 3 }, 4, 2, N / 2);
  run (out, &(struct table){ cells, 3 }, 4, 2, N / 2);
  return 0;
}
