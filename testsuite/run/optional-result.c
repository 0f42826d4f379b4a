/* A null that is passed for an optional result is no write.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

struct detail
{
  double terms[4];
  int count;
};

__attribute__ ((noinline, noclone)) double
evaluate (double x, double *slope, struct detail *detail)
{
  const double y = weigh (x);
  if (slope)
    *slope = y / x;
  for (int k = 0; detail && k < 4; k++)
    detail->terms[detail->count++ % 4] = y + k;
  return y;
}

__attribute__ ((noinline, noclone)) double
without_detail (double x, double *slope)
{
  return evaluate (x, slope, nullptr) + 1;
}

__attribute__ ((noinline, noclone)) double
value_only (double x)
{
  return without_detail (x, 0) * 2;
}

static double results[COUNT], slopes[COUNT];

OPAQUE void
run (int count, double *shared)
{
  /* { dg-optimized "loop pipelined" .+1 } */
  for (int i = 0; i < count; i++)
    results[i] = value_only (values[i]);
  /* { dg-optimized "loop pipelined" .+1 } */
  for (int i = 0; i < count; i++)
    results[i] += evaluate (i, nullptr, nullptr);
  /* { dg-optimized "loop pipelined" .+1 } */
  for (int i = 0; i < count; i++)
    results[i] += without_detail (i + 1, &slopes[i]);
  for (int i = 0; i < count; i++)
    results[i] += without_detail (*shared + 1, shared);
}

SEQUENTIAL int
main (void)
{
  double shared = 1;
  run (COUNT, &shared);
  show_bytes (results, sizeof results);
  show_bytes (slopes, sizeof slopes);
}
