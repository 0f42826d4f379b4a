/* A loop is entered again while it runs: by recursion from its own body, and
 * from a qsort callback that another loop has set off.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <stdlib.h>

enum
{
  ROWS = 40,
  WIDTH = 6
};
uint64_t rows[ROWS][WIDTH];

__attribute__ ((noinline)) static uint64_t
explore (uint64_t x, int depth)
{
  uint64_t sum = 0;
  for (int i = 0; i < 12; i++)
    sum = sum * 3
          + (depth ? explore (churn (x + i), depth - 1) : churn (x + i));
  return sum;
}

static int
compare (const void *left, const void *right)
{
  uint64_t a = explore (*(const uint64_t *)left, 0),
           b = explore (*(const uint64_t *)right, 0);
  return (a > b) - (a < b);
}

int
main (void)
{
  show_value ("recursion", explore (1, 3));
  for (int i = 0; i < ROWS; i++)
    {
      for (int j = 0; j < WIDTH; j++)
        rows[i][j] = churn (i * WIDTH + j);
      qsort (rows[i], WIDTH, sizeof **rows, compare);
    }
  show ("rows", rows, sizeof rows);
  return 0;
}
