/* One segment has tens of millions of samples, all added in order to running
   moments; the program fits in 1 GiB of address space and stays small.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>
#include <sys/resource.h>

enum
{
  SEGMENTS = 100000
};
static int samples[SEGMENTS];

static double
slope_at (double x)
{
  double y = x;
  for (int k = 26; k > 0; k--)
    y = x + k / (1.0 + y * y);
  return y;
}

static long
peak_mib (void)
{
  struct rusage usage;
  return getrusage (RUSAGE_SELF, &usage) ? 0 : usage.ru_maxrss / 1024;
}

int
main (void)
{
#ifndef __SANITIZE_ADDRESS__
  struct rlimit limit = { 1 << 30, 1 << 30 };
  if (setrlimit (RLIMIT_AS, &limit))
    return 1;
#endif
  for (int s = 0; s < SEGMENTS; s++)
    samples[s] = s == 61234 ? 36000000 : 8 + s % 8;

  long before = peak_mib ();
  double m1 = 0, m2 = 0, m3 = 0, m4 = 0;
  for (int s = 0; s < SEGMENTS; s++)
    {
      double step = slope_at (s * 1e-5) / samples[s];
      for (int k = 0; k < samples[s]; k++)
        {
          double x = k * step - 1.0, square = x * x;
          m1 += x;
          m2 += square;
          m3 += square * x;
          m4 += square * square;
        }
    }

  printf ("%a %a %a %a\n", m1, m2, m3, m4);
  printf ("grew by less than 200 MiB: %d\n", peak_mib () - before < 200);
  return 0;
}
