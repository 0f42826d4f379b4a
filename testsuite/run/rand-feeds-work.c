/* Random numbers are drawn in order, and no more of them than the plain build
   draws.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"
#include <stdlib.h>

OPAQUE double
total (int count)
{
  double sum = 0;
  /* { dg-optimized {3 stages \(ordered, parallel, ordered\)} .+1 } */
  for (int i = 0; i < count; i++)
    {
      const int first = rand ();
      sum += weigh (weigh (weigh (first % 100 + drand48 ())));
    }
  return sum;
}

SEQUENTIAL int
main (void)
{
  show_real (total (COUNT));
  show_integer (rand ());
  show_real (drand48 ());
}
