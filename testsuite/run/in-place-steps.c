/* Time steps update a grid in place, so each must stay behind the one before
   by as many rows as it looks ahead.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

enum
{
  WIDTH = 40,
  ROWS = COUNT / WIDTH,
  STEPS = 37
};

static uint64_t grid[ROWS][WIDTH];

OPAQUE void
relax (int rows, int steps)
{
  /* { dg-optimized "its steps follow each other" .+1 } */
  for (int step = 0; step < steps; step++)
    for (int i = 1; i < rows - 1; i++)
      for (int j = 1; j < WIDTH; j++)
        grid[i][j] = hash (grid[i - 1][j] + grid[i + 1][j] + grid[i][j]);
}

SEQUENTIAL int
main (void)
{
  __builtin_memcpy (grid, keys, sizeof grid);
  relax (ROWS, STEPS);
  relax (3, STEPS);
  show_bytes (grid, sizeof grid);
}
