/* The nest is left from the middle of a row: the stores and the sum cover that
 * row only in part, and both indices are used afterwards.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  ROWS = 2000,
  WIDTH = 17
};
uint64_t cells[ROWS][WIDTH], started[ROWS], finished[ROWS];

OPAQUE static void
fill (uint64_t wanted)
{
  double sum = 0;
  int i, j = 0;
  for (i = 0; i < ROWS; i++)
    {
      started[i]++;
      for (j = 0; j < i % (WIDTH + 1); j++)
        {
          uint64_t value = churn (i * WIDTH + j);
          sum += value;
          if (value == wanted)
            goto found;
          cells[i][j] += value;
        }
      finished[i]++;
    }
found:
  printf ("%d %d %a\n", i, j, sum);
}

int
main (void)
{
  fill (churn (1 * WIDTH));
  fill (churn (1501 * WIDTH + 3));
  fill (0);
  show ("cells", cells, sizeof cells);
  show ("started", started, sizeof started);
  show ("finished", finished, sizeof finished);
  return 0;
}
