/* modf and frexp are declared in the old style, with no parameter types.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* flags: -std=gnu17 */

#include "hazard.h"

double modf (), frexp ();

enum
{
  N = 20000
};
double out[N];

OPAQUE static void
run (void)
{
  for (int i = 0; i < N; i++)
    {
      double whole;
      int exponent;
      const double part = modf (converge (i), &whole);
      const double fraction = frexp (part, &exponent);
      out[i] = whole + fraction + exponent;
    }
}

int
main (void)
{
  run ();
  show ("out", out, sizeof out);
  return 0;
}
