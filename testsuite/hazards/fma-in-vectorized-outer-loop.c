/* The plain build vectorizes the outer loop, which leaves the products of the
   inner one fused with their sum.  Vectorizing the inner one would not.
   SPDX-License-Identifier: GPL-3.0-or-later  */
/* flags: -mfma */

#include "hazard.h"

enum
{
  ROWS = 24,
  COLUMNS = 4000
};
float matrix[ROWS][COLUMNS], out[COLUMNS];

OPAQUE static void
run (void)
{
  for (int i = 0; i < COLUMNS; i++)
    {
      float sum = 0;
      for (int j = 0; j < ROWS; j++)
        sum += matrix[j][i] * matrix[j][i];
      out[i] = sum;
    }
}

int
main (void)
{
  for (int j = 0; j < ROWS; j++)
    for (int i = 0; i < COLUMNS; i++)
      matrix[j][i] = 1.0f / (i % 200 + j + 3);
  run ();
  show ("out", out, sizeof out);
  return 0;
}
