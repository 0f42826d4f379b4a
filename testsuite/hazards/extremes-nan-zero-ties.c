/* Minima and maxima follow the comparisons as written: ties keep the first or
   last index, -0.0 ties with 0.0, and a NaN restarts the running peak.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum
{
  N = 350000
};

static uint64_t
noise (uint64_t x)
{
  for (int r = 0; r < 56; r++)
    {
      x = x * 0xa24baed4963ee407u + 0x51;
      x ^= x >> 27 ^ x >> 43;
    }
  return x;
}

static double
sample (int i)
{
  uint64_t r = noise (i);
  if (r % 4099 == 0)
    return NAN;
  if (r % 1021 == 0)
    return r >> 63 ? -0.0 : 0.0;
  return 1 + (double)(r >> 20 & 0x3fff);
}

int
main (void)
{
  double low = INFINITY, high = -INFINITY, peak = 0, late_low = INFINITY;
  int low_at = -1, high_at = -1;
  uint64_t total = 0;

  for (int i = 0; i < N; i++)
    {
      double v = sample (i);
      if (v < low)
        {
          low = v;
          low_at = i;
        }
      if (v >= high)
        {
          high = v;
          high_at = i;
        }
      peak = peak > v ? peak : v;
      late_low = v <= late_low ? v : late_low;
      total += (isnan (v) ? 7 : (uint64_t)v) * (i + 1);
    }

  printf ("%a@%d %a@%d %a %a %" PRIu64 "\n", low, low_at, high, high_at, peak,
          late_low, total);
  return 0;
}
