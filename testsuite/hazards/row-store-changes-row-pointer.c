/* The rows are distinct when the loop starts, but one of them holds a later
   row pointer, which the loop thereby turns to a row that is already in use.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  ROWS = 900,
  WIDTH = sizeof (char *)
};
static unsigned char cells[ROWS][WIDTH], *rows[ROWS];
static unsigned char masks[ROWS][WIDTH], patterns[ROWS][WIDTH];

OPAQUE static void
stamp (unsigned char **row, int width)
{
  for (int r = 0; r < ROWS; r++)
    for (int c = 0; c < width; c++)
      row[r][c] = (churn (row[r][c] + r) & ~masks[r][c]) | patterns[r][c];
}

/* Make row WRITER store the address of row TARGET in row pointer VICTIM.  */
OPAQUE static void
redirect (int writer, int victim, int target)
{
  const unsigned char *address = (const unsigned char *)&rows[target];
  rows[writer] = (unsigned char *)&rows[victim];
  for (int c = 0; c < WIDTH; c++)
    {
      masks[writer][c] = 0xff;
      patterns[writer][c] = address[c];
    }
}

int
main (void)
{
  for (int r = 0; r < ROWS; r++)
    rows[r] = cells[r];
  stamp (rows, WIDTH);
  show ("plain", cells, sizeof cells);
  redirect (400, 700, 699);
  stamp (rows, WIDTH);
  show ("redirected", cells, sizeof cells);
  return 0;
}
