/* Time steps in which each row goes through an array that belongs to the
   function, to the body, or to the program.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  ROWS = 300,
  WIDTH = 24,
  STEPS = 40
};
uint64_t grid[ROWS][WIDTH], shared[WIDTH];

#define SWEEP(name, outside, inside, row)                                     \
  OPAQUE static void name (int steps, int rows)                               \
  {                                                                           \
    outside;                                                                  \
    for (int step = 0; step < steps; step++)                                  \
      for (int i = 1; i < rows; i++)                                          \
        {                                                                     \
          inside;                                                             \
          for (int j = 0; j < WIDTH; j++)                                     \
            row[j] = grid[i - 1][j] + grid[i + 1][j] + grid[i][j] + j;        \
          for (int j = 0; j < WIDTH; j++)                                     \
            grid[i][j] += churn (row[WIDTH - 1 - j]);                         \
        }                                                                     \
  }

SWEEP (in_function, uint64_t row[WIDTH], , row)
SWEEP (in_body, , uint64_t row[WIDTH], row)
SWEEP (in_program, , , shared)

int
main (void)
{
  in_function (STEPS, ROWS - 1);
  show ("function", grid, sizeof grid);
  in_body (STEPS, ROWS - 1);
  show ("body", grid, sizeof grid);
  in_program (STEPS, ROWS - 1);
  show ("program", grid, sizeof grid);
  return 0;
}
