/* Two helpers draw from rand(), one before and one after the costly step; the
   draws interleave in program order and the generator ends in the same state.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>
#include <stdlib.h>

enum
{
  N = 250000
};
static double path[N];

static double
payoff (double x)
{
  double y = x;
  for (int k = 26; k > 0; k--)
    y = x + k / (1.0 + y * y);
  return y;
}

static double
jitter (void)
{
  static double spare;
  static int have_spare;
  if ((have_spare = !have_spare))
    {
      spare = rand () / (double)RAND_MAX;
      return 1 - spare;
    }
  return spare;
}

static double
dither (double v)
{
  return (long)(v * 4096) % 37 == 0 ? v + rand () % 100 * 1e-3 : v;
}

int
main (void)
{
  srand (42);
  for (int i = 0; i < N; i++)
    path[i] = dither (payoff (jitter () + i * 1e-6));

  double sum = 0;
  for (int i = 0; i < N; i++)
    sum += path[i] * (i % 11);
  printf ("%a %d\n", sum, rand ());
  return 0;
}
