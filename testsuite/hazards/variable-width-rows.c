/* Rows have a width known only at run time, as a type or as a stride; with a
 * stride below the width they overlap, and with a negative one they run
 * backwards.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  ROWS = 3000,
  WIDTH = 8
};
uint64_t cells[ROWS * WIDTH];

OPAQUE static void
typed (int width, uint64_t matrix[][width])
{
  for (int i = 1; i < ROWS; i++)
    for (int j = 0; j < width - 1; j++)
      matrix[i][j] = churn (matrix[i - 1][j + 1] + i);
}

OPAQUE static void
strided (uint64_t *matrix, long stride, int width)
{
  for (int i = 0; i < ROWS; i++)
    for (int j = width - 1; j >= 0; j--)
      matrix[i * stride + j] = churn (matrix[i * stride + j] + j);
}

int
main (void)
{
  typed (WIDTH, (void *)cells);
  strided (cells, WIDTH, WIDTH);
  strided (cells, WIDTH - 1, WIDTH);
  strided (cells + (ROWS - 1) * WIDTH, 1 - WIDTH, WIDTH);
  strided (cells, 0, WIDTH);
  show ("cells", cells, sizeof cells);
  return 0;
}
