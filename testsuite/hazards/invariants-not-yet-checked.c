/* Values that look invariant, and must not be followed before that is checked:
   a pointer that is reloaded only on a path that is never taken, and a bound
   far past the end of a table, which the loop lowers in time.
   SPDX-License-Identifier: GPL-3.0-or-later  */
/* flags: -O2 */

#include "hazard.h"
#include <stdlib.h>

constexpr int COUNT = 50000;
constexpr int ROWS = 100;
constexpr int WIDTH = 64;

struct series
{
  int count;
  int values[COUNT];
};

struct holder
{
  struct series *series;
};

OPAQUE static void
report_rarely (struct holder *holder, int *out, int is_verbose)
{
  int i = 0;
  do
    {
      out[i] = churn (holder->series->values[i]);
      if (is_verbose)
        printf ("%d\n", i);
    }
  while (++i < holder->series->count);
}

OPAQUE static void
shorten (int *count, int **rows, int width)
{
  for (int i = 0; i < *count; i++)
    {
      int *row = rows[i];
      for (int j = 0; j < width; j++)
        row[j] = churn (row[j] + j) & 7;
    }
}

int
main (void)
{
  static struct series series = { COUNT, { 1, 2, 3 } };
  static int out[COUNT];
  report_rarely (&(struct holder){ &series }, out, 0);
  show ("reported", out, sizeof out);

  int **rows = malloc (ROWS * sizeof *rows);
  for (int i = 0; i < ROWS; i++)
    rows[i] = out + WIDTH * i;
  rows[ROWS - 1][0] = 1 << 26;
  shorten (rows[ROWS - 1], rows, WIDTH);
  show ("shortened", out, sizeof out);
}
