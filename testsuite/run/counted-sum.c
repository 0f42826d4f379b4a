/* A counted sum keeps its order, also with a step that goes down.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

OPAQUE double
total (const double *terms, int count)
{
  double sum = 0;
  /* { dg-optimized "parallel, ordered" .+1 } */
  for (int i = count - 1; i >= 0; i -= 2)
    sum += weigh (terms[i]);
  return sum;
}

SEQUENTIAL int
main (void)
{
  show_real (total (values, COUNT));
  show_real (total (values, 130));
}
