/* This tuning fuses a running sum only if its block has an ordinary call.
   The terms cancel in pairs, which leaves just the errors of rounding.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

/* flags: -mfma -mtune=znver3 */

enum
{
  N = 4000
};
static double weights[N];

__attribute__ ((noinline)) static double
score (long key)
{
  return (double)(churn (key) >> 20) / 977;
}

OPAQUE static double
always_calls (long count)
{
  double sum = 0;
  for (long i = 0; i < count; i++)
    sum += score (i / 2) * weights[i];
  return sum;
}

OPAQUE static double
sometimes_calls (long count)
{
  double sum = 0;
  for (long i = 0; i < count; i++)
    sum += (i & 6 ? score (i / 2) : 0.7) * weights[i];
  return sum;
}

int
main (void)
{
  for (int i = 0; i < N; i++)
    weights[i] = i % 2 ? -weights[i - 1] : 1.0 / (i + 3);
  printf ("%a %a\n", always_calls (N), sometimes_calls (N));
}
