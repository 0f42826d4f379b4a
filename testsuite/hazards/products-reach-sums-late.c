/* A product reaches a sum only on one branch, in the next round of an inner
   loop, or beside another.  A stage must fuse just what the original does.
   SPDX-License-Identifier: GPL-3.0-or-later  */
/* flags: -mfma */

#include "hazard.h"

enum
{
  N = 20000
};
double a[N], b[N], c[N], out[N];

OPAQUE static void
chosen (int n)
{
  for (int i = 0; i < n; i++)
    {
      const double product = a[i] * b[i];
      out[i] = product > 0.14 ? product + c[i] : a[i] - c[i];
    }
}

OPAQUE static void
carried (int n)
{
  for (int i = 0; i < n; i++)
    {
      double product = 0, sum = c[i];
      for (int j = 0; j < 17; j++)
        {
          sum += product;
          product = a[i] * (b[i] + j);
        }
      out[i] = sum;
    }
}

OPAQUE static void
horner (int n)
{
  for (int i = 0; i < n; i++)
    {
      double sum = c[i];
      for (int j = 0; j < 40; j++)
        sum = sum * a[i] + b[j] * c[j];
      out[i] = sum;
    }
}

int
main (void)
{
  for (int i = 0; i < N; i++)
    {
      a[i] = 1.0 / (i + 3);
      b[i] = i / 7.0;
      c[i] = 1.0 / (i % 50 + 11);
    }
  chosen (N);
  show ("chosen", out, sizeof out);
  carried (N);
  show ("carried", out, sizeof out);
  horner (N);
  show ("horner", out, sizeof out);
  return 0;
}
