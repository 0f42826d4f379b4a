/* A loop that reads errno is told so.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <errno.h>
#include <math.h>

int
error_code (const double *from, int count)
{
  int failures = 0;
  /* { dg-missed "uses 'errno'" .+1 } */
  for (int i = 0; i < count; i++)
    failures += log (from[i]) > 1 && errno;
  return failures;
}
