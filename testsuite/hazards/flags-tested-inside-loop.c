/* Each iteration clears the floating-point flags, works, and tests them, so
 * the three steps belong to one thread, in that order.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <fenv.h>

enum
{
  N = 50000
};
double out[N];

OPAQUE static double
scale (double x)
{
  return x * 1e308;
}

int
main (void)
{
  uint64_t overflows = 0;
  for (int i = 0; i < N; i++)
    {
      feclearexcept (FE_ALL_EXCEPT);
      out[i] = scale (converge (i % 97) / 50);
      overflows = overflows * 3 + (fetestexcept (FE_OVERFLOW) != 0);
    }
  show_value ("overflows", overflows);
  show ("out", out, sizeof out);
  return 0;
}
