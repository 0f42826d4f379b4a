/* An exception leaves a pipelined loop, and destructors see what it had done.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

static uint64_t results[COUNT];

struct reporter
{
  ~reporter () { show_bytes (results, sizeof results); }
};

OPAQUE void
map (int count, uint64_t forbidden)
{
  const reporter at_end;
  /* { dg-optimized "loop pipelined" .+1 } */
  for (int i = 0; i < count; i++)
    {
      if (keys[i] == forbidden)
        throw int (i);
      results[i] = hash (keys[i] + forbidden);
    }
}

SEQUENTIAL int
main ()
{
  try
    {
      map (COUNT, 0);
      map (COUNT, keys[COUNT / 2]);
    }
  catch (int index)
    {
      show_integer (index);
    }
}
