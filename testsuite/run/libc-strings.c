/* Formatting, measuring and parsing a string in a local buffer is parallel
   work.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"
#include <stdlib.h>
#include <string.h>

OPAQUE double
total (int count)
{
  double sum = 0;
  /* { dg-optimized {2 stages \(parallel, ordered\)} .+1 } */
  for (int i = 0; i < count; i++)
    {
      char text[32], *end;
      snprintf (text, sizeof text, "%.3fe%d!", values[i], i % 7);
      const double number = strtod (text, &end);
      sum += number + strlen (text) + (end - text);
    }
  return sum;
}

SEQUENTIAL int
main (void)
{
  show_real (total (COUNT / 4));
}
