/* Sums that later passes copy into the arms of a branch, fold, or vectorize
   but for a tail, so that some copies are fused and some are not.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* flags: -mfma */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

constexpr int COUNT = 20003;
static double a[COUNT], b[COUNT], c[COUNT][3];

#define SUM(name, term)                                                       \
  [[gnu::noipa]] static double name (double k, int n)                         \
  {                                                                           \
    double s = 0;                                                             \
    for (int i = 0; i < n; i++)                                               \
      {                                                                       \
        const double y = b[i], p = sin (a[i]);                                \
        term;                                                                 \
      }                                                                       \
    return s;                                                                 \
  }

SUM (by_halves, s += i < COUNT / 2 ? p * y : p * k)
SUM (by_data, s += y < 0.5 ? p * y : k * y)
SUM (one_arm, s += y < 0.5 ? p * y : p)
SUM (only_if, if (y < 0.5) s -= p * y)
SUM (two_products, s += p * y + k * a[i])
SUM (negated, s = -(p * y + s))
SUM (squared, s += pow (p, 2))
SUM (through_memory, c[i][0] = p * y; s += c[i][0])
SUM (neighbours, for (int j = 0; j < 3; j++) c[i][j] = c[i][j] * p + y * k)
SUM (dot, double t = 0; for (int j = 0; j < i % 23; j++) t += a[j] * b[j];
     s += t * p)
SUM (folded, double t = 0.7;
     for (int j = 0; j < 3; j++) t = (t * 0.9 + 0.1) * p; s += t + y)

[[gnu::noipa]] static void
cross (double k, int n)
{
  for (int i = 0; i < n; i++)
    b[i] = (a[i] * k + b[i] * c[i][1]) / (1 + b[i] * b[i] + a[i] * k * k);
}

int
main (void)
{
  double (*const sums[]) (double, int)
      = { by_halves,    by_data, one_arm, only_if,
          two_products, negated, squared, through_memory,
          neighbours,   dot,     folded };
  for (int i = 0; i < COUNT; i++)
    a[i] = drand48 () * 6.28, b[i] = drand48 ();
  for (int round = 0; round < 6; round++)
    {
      for (size_t index = 0; index < sizeof sums / sizeof *sums; index++)
        printf ("%a\n", sums[index](drand48 (), COUNT - round));
      printf ("%a\n", c[round][0] + c[round + 9][1] + c[round + 99][2]);
      cross (drand48 (), COUNT - round);
    }
}
