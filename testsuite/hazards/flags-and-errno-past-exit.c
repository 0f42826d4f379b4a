/* The elements after the match would divide by zero and fail in log; neither
 * the flags nor errno may show that they were touched.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <errno.h>
#include <fenv.h>
#include <math.h>

enum
{
  N = 60000,
  MATCH = 50001
};
double in[N];

OPAQUE static int
search (void)
{
  int i = 0;
  for (; i < N; i++)
    if (converge (log (in[i]) + 1 / in[i]) > 100)
      break;
  return i;
}

int
main (void)
{
  for (int i = 0; i <= MATCH; i++)
    in[i] = i == MATCH ? 1e90 : 2 + i % 7;
  errno = 0;
  feclearexcept (FE_ALL_EXCEPT);
  int place = search ();
  int error = errno, flags = fetestexcept (FE_ALL_EXCEPT);
  printf ("%d errno %d flags %d\n", place, error, flags);
  return 0;
}
