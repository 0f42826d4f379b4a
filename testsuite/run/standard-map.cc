/* A loop over a std::map, forward and backward, whose work can set errno.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"
#include <cerrno>
#include <cmath>
#include <map>

typedef std::map<uint64_t, double> table;

OPAQUE double
total (const table &entries)
{
  double sum = 0;
  /* { dg-optimized "loop pipelined: 3 stages" .+1 } */
  for (const auto &entry : entries)
    sum += std::log (entry.second + 1) * std::exp (-10 * entry.second);
  return sum;
}

OPAQUE void
update_backward (table &entries)
{
  double last = 0;
  /* { dg-optimized "loop pipelined" .+1 } */
  for (auto at = entries.end (); at != entries.begin ();)
    values[0] = last = last / 2 + weigh ((--at)->second);
}

SEQUENTIAL int
main ()
{
  table entries;
  for (int i = 0; i < COUNT; i++)
    entries[keys[i]] = values[i];
  errno = 0;
  show_real (total (entries));
  show_integer (errno);
  update_backward (entries);
  show_real (values[0]);
}
