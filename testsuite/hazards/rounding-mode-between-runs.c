/* Every run of the loop uses the rounding mode in force when it is called.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* flags: -frounding-math */
#include <fenv.h>
#include <stdio.h>

enum
{
  N = 120000
};
static double table[N];

static double
curve (double x)
{
  double y = x;
  for (int k = 26; k > 0; k--)
    y = x + k / (1.0 + y * y);
  return y;
}

__attribute__ ((noinline)) void
tabulate (double *t, int n, double step)
{
  for (int i = 0; i < n; i++)
    t[i] = curve (i * step);
}

int
main (void)
{
  static const int modes[]
      = { FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TONEAREST };
  for (int m = 0; m < 4; m++)
    {
      if (fesetround (modes[m]))
        return 1;
      tabulate (table, N, 0x1.3p-16);
      int kept = fegetround () == modes[m];
      fesetround (FE_TONEAREST);

      unsigned long long h = 0;
      for (int i = 0; i < N; i++)
        h = h * 31 + (unsigned long long)(table[i] * 0x1p56);
      printf ("run %d: %016llx %a kept %d\n", m, h, table[N / 2], kept);
    }
  return 0;
}
