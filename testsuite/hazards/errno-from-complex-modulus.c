/* GCC takes cabs to leave errno alone, but an overflow in it sets ERANGE.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <complex.h>
#include <errno.h>

enum
{
  N = 40000
};
double complex in[N];
double out[N];

OPAQUE static void
run (void)
{
  for (int i = 0; i < N; i++)
    out[i] = converge (1 / cabs (in[i]));
}

int
main (void)
{
  for (int i = 0; i < N; i++)
    in[i] = i == N / 2 ? CMPLX (1.7e308, 1.7e308) : CMPLX (i, 1);
  errno = 0;
  run ();
  show_value ("errno", errno);
  show ("out", out, sizeof out);
  return 0;
}
