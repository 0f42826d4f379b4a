/* The last failure in libm sets errno, and every failure raises its flag.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"
#include <errno.h>
#include <fenv.h>
#include <math.h>

OPAQUE double
total (const double *terms, int count)
{
  double sum = 0;
  /* { dg-optimized "loop pipelined" .+1 } */
  for (int i = 0; i < count; i++)
    sum += weigh (log (terms[i])) > 2;
  return sum;
}

static void
try_inputs (void)
{
  feclearexcept (FE_ALL_EXCEPT);
  errno = EINTR;
  const double sum = total (values, COUNT);
  show_integer (errno);
  show_integer (fetestexcept (FE_ALL_EXCEPT));
  show_real (sum);
}

SEQUENTIAL int
main (void)
{
  for (int i = 0; i < COUNT; i++)
    values[i] += 1;
  try_inputs ();
  values[COUNT / 3] = -1;
  try_inputs ();
  values[COUNT / 2] = 0;
  try_inputs ();
}
