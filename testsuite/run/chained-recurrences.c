/* Recurrences that feed one another overlap in ordered stages.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

OPAQUE uint64_t
chain (int count)
{
  uint64_t first = 1, second = 2;
  /* { dg-optimized {\(ordered, ordered\)} .+1 } */
  for (int i = 0; i < count; i++)
    {
      first = hash (first + i);
      second = hash (second ^ first);
    }
  return second;
}

SEQUENTIAL int
main (void)
{
  show_integer (chain (COUNT));
}
