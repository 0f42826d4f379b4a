/* A loop is left while an array of variable length is live, or just before
   one that would not fit on the stack.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <string.h>

enum
{
  N = 4000,
  LAST = 3001
};
static size_t widths[N];
static uint64_t results[N];

OPAQUE static long
leave_inside (uint64_t wanted)
{
  for (long i = 0; i < N; i++)
    {
      uint64_t row[widths[i]];
      memset (row, 1, sizeof row);
      row[i % widths[i]] = churn (i);
      if (row[i % 5] == wanted)
        return i;
      results[i] = row[0];
    }
  return -1;
}

OPAQUE static long
leave_between (uint64_t wanted)
{
  for (long i = 0; i < N; i++)
    {
      uint64_t found;
      {
        uint64_t row[widths[i]];
        memset (row, 2, sizeof row);
        row[i % widths[i]] = churn (i);
        found = row[i % 5];
      }
      if (churn (found) == wanted)
        return i;
      results[i] = found;
    }
  return -1;
}

int
main (void)
{
  for (int i = 0; i < N; i++)
    widths[i] = i < LAST ? 5 + i % 7 : i == LAST ? 5 : (size_t)1 << 36;
  show_value ("inside", leave_inside (churn (LAST)));
  show ("results", results, sizeof results);
  show_value ("between", leave_between (churn (churn (LAST))));
  show ("results", results, sizeof results);
}
