/* One sum runs through rows that are mostly empty or short, with a few long
 * ones; it is sampled after each row, and the work decides where a row ends.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  ROWS = 6000,
  LONG_ROW = 70000
};
double samples[ROWS];

OPAQUE static double
total (int rows)
{
  double sum = 0;
  for (int i = 0; i < rows; i++)
    {
      int length = i % 2999 == 2998 ? LONG_ROW : i % 7 < 4 ? 0 : i % 11;
      for (int j = 0; j < length; j++)
        {
          double term = converge (i + j * 0.25);
          if (j % 3 == 1)
            continue;
          sum += term;
          if (term > 20000)
            break;
        }
      samples[i] = sum;
      sum *= 0.999;
    }
  return sum;
}

int
main (void)
{
  printf ("%a\n", total (ROWS));
  show ("samples", samples, sizeof samples);
  return 0;
}
