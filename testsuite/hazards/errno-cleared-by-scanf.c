/* At the end of its input glibc's scanf sets errno to 0, after exp has set it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <errno.h>
#include <math.h>

__attribute__ ((noipa)) static double
total (FILE *file)
{
  double x, sum = 0;
  while (fscanf (file, "%lf", &x) == 1)
    sum += log (1 + exp (sin (x) - x));
  return sum;
}

int
main (void)
{
  FILE *file = tmpfile ();
  for (int i = 0; i < 50000; i++)
    fprintf (file, "%d\n", i);
  rewind (file);
  const double sum = total (file);
  printf ("%a %d\n", sum, errno);
}
