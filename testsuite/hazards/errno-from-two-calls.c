/* One libm call comes before a recurrence and one after it.  They fail
 * differently in neighbouring iterations, and the later failure sets errno.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <errno.h>
#include <math.h>

enum
{
  N = 20000
};
double roots[N], powers[N], out[N];

OPAQUE static void
transform (void)
{
  double state = 0;
  for (int i = 0; i < N; i++)
    {
      double root = sqrt (roots[i]);
      state = state / 2 + converge (root > 0 ? root : 1);
      out[i] = converge (exp (powers[i] + state / 1000));
    }
}

int
main (void)
{
  for (int distance = -1; distance <= 1; distance++)
    {
      for (int i = 0; i < N; i++)
        {
          roots[i] = i == 15001 ? -1 : i;
          powers[i] = i == 15001 + distance ? 1e4 : 1;
        }
      errno = 0;
      transform ();
      show_value ("errno", errno);
    }
  return 0;
}
