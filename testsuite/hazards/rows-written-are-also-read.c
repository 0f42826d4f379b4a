/* The rows written are distinct, but in some calls they are also rows that are
   read: by the same iteration, a later one, an earlier one, or all of them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  ROWS = 500,
  COLUMNS = 5
};
static double cells[2 * ROWS + 1][COLUMNS], *rows[2 * ROWS + 1];

OPAQUE static void
transform (double **to, double **from, const double *weights, int width)
{
  for (int r = 0; r < ROWS; r++)
    for (int c = 0; c < width; c++)
      to[r][c] = converge (from[r][width - 1 - c] * 0.5 + weights[c] + c);
}

static void
run (const char *label, int to, int from, int weights)
{
  transform (rows + to, rows + from, rows[weights], COLUMNS);
  show (label, cells, sizeof cells);
}

int
main (void)
{
  for (int r = 0; r <= 2 * ROWS; r++)
    {
      rows[r] = cells[r];
      cells[r][r % COLUMNS] = r * 0.01;
    }
  run ("apart", ROWS, 0, 2 * ROWS);
  run ("in place", 0, 0, 2 * ROWS);
  run ("read later", 1, 0, 2 * ROWS);
  run ("read earlier", 0, 1, 2 * ROWS);
  run ("one row", ROWS - 1, 0, 2 * ROWS);
  run ("weights", ROWS, 0, ROWS + ROWS / 2);
  return 0;
}
