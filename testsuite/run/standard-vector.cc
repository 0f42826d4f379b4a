/* An indexed loop from one std::vector to another.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"
#include <vector>

OPAQUE std::vector<double>
map (const std::vector<double> &from)
{
  std::vector<double> to (from.size ());
  /* { dg-optimized "loop pipelined" .+1 } */
  for (size_t i = 0; i < from.size (); i++)
    to[i] = weigh (from[i]);
  return to;
}

SEQUENTIAL int
main ()
{
  show_bytes (map ({ values, values + COUNT }).data (), sizeof values);
}
