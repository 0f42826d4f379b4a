/* Sums of two products can be fused in two ways, and reuse across iterations
   or vectors of alternating signs change the choice.

   SPDX-License-Identifier: GPL-3.0-or-later  */
/* flags: -mfma */

#include "hazard.h"

enum
{
  N = 20000
};
double a[2 * N + 2], b[2 * N + 2], out[2 * N];

OPAQUE static void
neighbours (double *restrict to, const double *restrict x,
            const double *restrict y, int n)
{
  for (int i = 0; i < n; i++)
    to[i] = x[i] * y[i] + x[i + 1] * y[i + 1];
}

OPAQUE static void
rotate (double *restrict to, const double *restrict x,
        const double *restrict y, int n)
{
  for (int i = 0; i < 2 * n; i += 2)
    {
      to[i] = x[i] * y[i] - x[i + 1] * y[i + 1];
      to[i + 1] = x[i] * y[i + 1] + x[i + 1] * y[i];
    }
}

OPAQUE static void
mix (double *restrict to, const double *restrict x, const double *restrict y,
     int n)
{
  for (int i = 0; i < 2 * n; i += 2)
    {
      to[i] = x[i] * y[i] + x[i + 1] * 0.3;
      to[i + 1] = x[i] * 0.7 + x[i + 1] * y[i + 1];
    }
}

OPAQUE static void
alternate (double *restrict to, const double *restrict x,
           const double *restrict y, int n)
{
  for (int i = 0; i < 2 * n; i += 2)
    {
      to[i] = x[i] * 0.3 + y[i];
      to[i + 1] = x[i + 1] * 0.3 - y[i + 1];
    }
}

OPAQUE static void
delayed (double *restrict to, const double *restrict x,
         const double *restrict y, int n)
{
  for (int i = 0; i < n; i++)
    to[i] = (x[i] * y[i] + 1) / (x[i + 2] * y[i + 2] + 2);
}

int
main (void)
{
  for (int i = 0; i < 2 * N + 2; i++)
    {
      a[i] = 1.0 / (i + 3);
      b[i] = (i + 1) / 7.0;
    }
  neighbours (out, a, b, N);
  show ("neighbours", out, sizeof out);
  rotate (out, a, b, N);
  show ("rotate", out, sizeof out);
  mix (out, a, b, N);
  show ("mix", out, sizeof out);
  alternate (out, a, b, N);
  show ("alternate", out, sizeof out);
  delayed (out, a, b, N);
  show ("delayed", out, sizeof out);
  return 0;
}
