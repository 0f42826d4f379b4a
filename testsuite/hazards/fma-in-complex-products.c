/* The vectorizer pairs the parts of complex products, which changes the ones
   that are fused.
   SPDX-License-Identifier: GPL-3.0-or-later  */
/* flags: -mfma -fcx-limited-range */

#include "hazard.h"
#include <complex.h>

enum
{
  N = 20000
};
double complex a[N], b[N], out[N];

OPAQUE static void
run (void)
{
  for (int i = 0; i < N; i++)
    out[i] = a[i] * b[i] + a[i] * conj (out[i]);
}

int
main (void)
{
  for (int i = 0; i < N; i++)
    {
      a[i] = CMPLX (1.0 / (i + 3), i / 7.0);
      b[i] = CMPLX (i / 3.0, 1.0 / (i + 11));
      out[i] = b[i] / 3;
    }
  run ();
  show ("out", out, sizeof out);
  return 0;
}
