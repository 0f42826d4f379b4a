/* Allocated memory is read as integers, briefly holds reals, and is given
   integers again, all in one iteration.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <stdlib.h>

enum
{
  N = 4000
};

OPAQUE static double
borrow (long *integers, double *reals, const double *again, int count)
{
  double sum = 0;
  long state = 1;
  for (int i = 0; i < count; i++)
    {
      const long old = integers[i];
      reals[i] = old + 0.5;
      sum += converge (again[i + (churn (old) == 0)]);
      state = state * 3 % 1001 + old;
      integers[i] = state;
    }
  return sum;
}

int
main (void)
{
  void *memory = calloc (N + 1, sizeof (long));
  printf ("%a\n", borrow (memory, memory, memory, N));
  show ("memory", memory, N * sizeof (long));
  return 0;
}
