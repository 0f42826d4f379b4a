/* The product and the running sum round as one fused operation wherever the
   optimized build fuses them, so an unoptimized build prints other digits.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* flags: -mfma */
#include <stdio.h>

enum
{
  N = 300000
};
static double weight[N];

static double
basis (double x)
{
  double y = x;
  for (int k = 26; k > 0; k--)
    y = x + k / (1.0 + y * y);
  return y;
}

double
project (const double *w, int n)
{
  double sum = 0;
  for (int i = 0; i < n; i++)
    sum += w[i] * basis (i * 1e-5);
  return sum;
}

int
main (void)
{
  for (int i = 0; i < N; i++)
    weight[i] = (i % 2 ? -1e6 : 1e6) / 3.0;
  printf ("%a\n", project (weight, N));
  printf ("%a\n", project (weight + 1, N / 3));
  return 0;
}
