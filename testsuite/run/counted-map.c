/* Independent iterations make one parallel stage, for any trip count.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

static double results[COUNT];

OPAQUE void
map (int count)
{
  /* { dg-optimized {1 stage \(parallel\)} .+1 } */
  for (int i = 0; i < count; i++)
    results[i] = weigh (values[i]);
}

SEQUENTIAL int
main (void)
{
  for (int count = 0; count <= COUNT; count = 3 * count + 1)
    {
      map (count);
      show_bytes (results, sizeof results);
    }
}
