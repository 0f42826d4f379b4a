/* When two stages fail, errno comes from the later iteration, and within one
   from the later call.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"
#include <errno.h>
#include <math.h>

static double offsets[COUNT];

OPAQUE double
smooth (int count)
{
  double level = 0;
  /* { dg-optimized {2 stages \(parallel, ordered\)} .+1 } */
  for (int i = 0; i < count; i++)
    {
      const double term = weigh (weigh (log (values[i]))) > 2;
      const double root = sqrt (level + term + offsets[i]);
      level = root > 0 ? root : 0;
    }
  return level;
}

SEQUENTIAL int
main (void)
{
  for (int i = 0; i < COUNT; i++)
    values[i] += 1;
  for (int pole = COUNT / 3; pole < COUNT; pole += COUNT / 3)
    for (int negative = pole - 1; negative <= pole + 1 && negative < COUNT;
         negative++)
      {
        values[pole] = 0;
        offsets[negative] = -100;
        errno = 0;
        const double level = smooth (COUNT);
        show_integer (errno);
        show_real (level);
        values[pole] = 1;
        offsets[negative] = 0;
      }
}
