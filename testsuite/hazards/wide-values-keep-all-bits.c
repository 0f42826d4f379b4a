/* long double, __int128 and complex intermediates reach their running totals
   with every bit intact.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <complex.h>
#include <inttypes.h>
#include <stdio.h>

enum
{
  N = 250000
};

static uint64_t
spread (uint64_t x)
{
  for (int r = 0; r < 56; r++)
    {
      x = x * 0xa24baed4963ee407u + 0x51;
      x ^= x >> 27 ^ x >> 43;
    }
  return x;
}

int
main (void)
{
  long double level = 0;
  unsigned __int128 wide = 1;
  double complex z = 0;
  float complex small = 0;

  for (int i = 0; i < N; i++)
    {
      uint64_t a = spread (i), b = spread (a);
      long double ratio = (long double)a / ((long double)b + 1) * 1e400L;
      unsigned __int128 product = (unsigned __int128)a * b;
      double complex w = a * 0x1p-64 - b * 0x1p-64 * I;
      float complex narrow = (float complex) (w * w);

      level += i % 2 ? ratio : -ratio;
      wide = wide * 1000003 + product;
      z = z * I + w;
      small = conjf (small) + narrow;
    }

  printf ("%La\n", level);
  printf ("%016" PRIx64 "%016" PRIx64 "\n", (uint64_t)(wide >> 64),
          (uint64_t)wide);
  printf ("%a %a %a %a\n", creal (z), cimag (z), crealf (small),
          cimagf (small));
  return 0;
}
