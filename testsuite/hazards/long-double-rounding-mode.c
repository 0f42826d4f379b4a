/* The rounding mode also governs long double, which on x86 has a control word
 * and flags of its own.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* flags: -frounding-math */
#include "hazard.h"
#include <fenv.h>

enum
{
  N = 30000
};

OPAQUE static long double
total (long double last_divisor)
{
  long double sum = 0;
  for (int i = 0; i < N; i++)
    {
      long double term = churn (i) / (i == N - 700 ? last_divisor : 7.0L);
      sum += term < 1e30L ? term : 1;
    }
  return sum;
}

int
main (void)
{
  const int modes[] = { FE_TONEAREST, FE_UPWARD, FE_TOWARDZERO };
  for (int m = 0; m < 3; m++)
    {
      fesetround (modes[m]);
      feclearexcept (FE_ALL_EXCEPT);
      long double sum = total (m - 1);
      printf ("%La %d\n", sum, fetestexcept (FE_DIVBYZERO));
    }
  return 0;
}
