/* Each stage takes the same way through a switch.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

static uint64_t results[COUNT];

OPAQUE double
dispatch (int count)
{
  double sum = 0;
  /* { dg-optimized "loop pipelined" .+1 } */
  for (int i = 0; i < count; i++)
    switch (hash (keys[i]) % 7)
      {
      case 0:
        sum += weigh (values[i]);
        break;
      case 1:
        results[i] = hash (i);
        /* Fall through.  */
      case 2:
        sum -= values[i];
        break;
      case 3:
      case 5:
        results[i] = keys[i];
        break;
      default:
        break;
      }
  return sum;
}

SEQUENTIAL int
main (void)
{
  show_real (dispatch (COUNT));
  show_bytes (results, sizeof results);
}
