/* A floating-point exception raised by a single iteration is visible after the
 * loop, and one raised before the loop is not lost.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <fenv.h>

enum
{
  N = 40000
};
double in[N], out[N];

OPAQUE static void
divide (int n)
{
  for (int i = 0; i < n; i++)
    out[i] = converge (i + 1e9) / in[i];
}

static void
run (double odd_one, int place)
{
  for (int i = 0; i < N; i++)
    in[i] = i == place ? odd_one : 3;
  feclearexcept (FE_ALL_EXCEPT);
  feraiseexcept (FE_INVALID);
  divide (N);
  show_value ("flags", fetestexcept (FE_ALL_EXCEPT));
}

int
main (void)
{
  run (0, 23456);
  run (1e-305, N - 1);
  run (3, 0);
  return 0;
}
