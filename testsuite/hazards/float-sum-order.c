/* Sums and products are accumulated strictly left to right, so every rounding
   is that of the written order, and a sum of negative zeros stays negative.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>

enum
{
  N = 300000
};

static double
term (double x)
{
  double y = x;
  for (int k = 26; k > 0; k--)
    y = x + k / (1.0 + y * y);
  return y;
}

int
main (void)
{
  static const double scale[] = { 1e15, 1.0, -1e15, 1e-7, -3.0 };
  double sum = 0, product = 1, zero = -0.0;
  float coarse = 0;

  for (int i = 0; i < N; i++)
    {
      double t = term (i * 1e-5);
      sum += t * scale[i % 5];
      coarse += (float)t;
      product *= 1.0 + (t - 2.0) * 1e-6;
      zero += t * -0.0;
    }

  printf ("%a %a %a %a\n", sum, coarse, product, zero);
  return 0;
}
