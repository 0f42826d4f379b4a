/* Terms that GCC, or the programmer, computes one iteration early are shared
   like any other, and errno stays that of the last failure.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"
#include <errno.h>
#include <math.h>

OPAQUE double
integral (int count)
{
  double sum = 0;
  /* { dg-optimized {pipelined: 2 stages \(parallel, ordered} .+1 } */
  for (int i = 0; i < count; i++)
    sum += log (2 + sin (i * 0.001)) * cos (i * 0.003);
  return sum;
}

OPAQUE double
integral_by_steps (double end, double step)
{
  double sum = 0;
  /* { dg-optimized "loop pipelined" .+1 } */
  for (double x = 0; x < end; x += step) /* NOLINT(*loop-counter,*Counter) */
    sum += log (2 + sin (x)) * exp (-x);
  return sum;
}

OPAQUE void
tabulate (double *table, unsigned long count, double scale)
{
  /* { dg-optimized "loop pipelined" .+1 } */
  for (unsigned long i = 1; i <= count; i++)
    table[i - 1] = exp (scale * atan (i)) + pow (cos (i + 1), 3.5 * scale);
}

OPAQUE double
from_generator (int count)
{
  double sum = 0;
  uint32_t state = 12345;
  /* { dg-optimized "loop pipelined" .+1 } */
  for (int i = 0; i < count; i++, state = state * 69069 + 1)
    sum += log (values[i] + exp (sin (state * 1e-9)));
  return sum;
}

/* The first value is not what the expression would give, which would fail.  */
OPAQUE double
by_hand (const double *restrict from, long count)
{
  double sum = 0, term = 7;
  for (long i = 0;;)
    {
      sum += log (term - 1) > 0 ? weigh (term) : 1;
      /* { dg-optimized "loop pipelined" .+1 } */
      if (++i == count)
        return sum;
      term = exp (from[i - 1] * 7.1);
    }
}

SEQUENTIAL int
main (void)
{
  static double table[COUNT];
  for (int count = 1; count < COUNT; count = 3 * count + 1)
    {
      show_real (integral (count));
      show_real (integral_by_steps (count * 0.01, 0.01));
      show_real (from_generator (count));
      errno = 0;
      show_real (by_hand (values, count));
      show_integer (errno);
      tabulate (table, count, 2);
      show_bytes (table, count * sizeof *table);
    }
}
