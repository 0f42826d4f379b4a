/* A few row pointers refer to the same row as a close neighbour; such a row is
   updated once per pointer, in row order.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>
#include <stdlib.h>

enum
{
  ROWS = 250000,
  COLS = 4
};

static double
response (double x)
{
  double y = x;
  for (int k = 26; k > 0; k--)
    y = x + k / (1.0 + y * y);
  return y;
}

void
relax (double **row, int rows)
{
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < COLS; c++)
      row[r][c] = response (row[r][c] * 0.5 + r * 1e-5);
}

int
main (void)
{
  double *cells = malloc (sizeof *cells * ROWS * COLS);
  double **row = malloc (sizeof *row * ROWS);
  if (!cells || !row)
    return 1;
  for (int i = 0; i < ROWS * COLS; i++)
    cells[i] = i % 89 * 0.03125;
  for (int r = 0; r < ROWS; r++)
    row[r] = cells + r * COLS;
  for (int r = 5000; r < ROWS; r += 1777)
    row[r] = row[r - 1 - r % 700];

  relax (row, ROWS);

  double h = 0;
  for (int i = 0; i < ROWS * COLS; i++)
    h += cells[i] * (1 + i % 13);
  printf ("%a\n", h);
  free (row);
  free (cells);
  return 0;
}
