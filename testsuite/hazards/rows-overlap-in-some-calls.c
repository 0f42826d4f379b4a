/* One loop writes a matrix by row.  From call to call its rows are distinct,
   shuffled, shared by the first and last pointer, or overlap by one cell.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  ROWS = 700,
  COLUMNS = 6
};
static double cells[ROWS * COLUMNS], *rows[ROWS];

OPAQUE static void
relax (double **row, int height, int width)
{
  for (int r = 0; r < height; r++)
    for (int c = 0; c < width; c++)
      row[r][c] = converge (row[r][c] + r * 0.001);
}

/* Let each row start STEP rows after the one before it, cyclically.  */
OPAQUE static void
lay_out (int step)
{
  for (int r = 0; r < ROWS; r++)
    rows[r] = cells + r * step % ROWS * COLUMNS;
}

static void
run (const char *label)
{
  relax (rows, ROWS, COLUMNS);
  show (label, cells, sizeof cells);
}

int
main (void)
{
  lay_out (1);
  run ("distinct");
  rows[ROWS - 1] = rows[0];
  run ("shared");
  lay_out (ROWS - 1);
  run ("reversed");
  lay_out (1);
  rows[ROWS / 2] -= 1;
  run ("one cell");
  lay_out (331);
  run ("shuffled");
  lay_out (0);
  run ("all the same");
  return 0;
}
