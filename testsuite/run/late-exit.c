/* An exit that depends on the work undoes its block: no store is made past
   it, and the state of earlier stages goes back.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

static uint64_t results[COUNT];

OPAQUE uint64_t
search (uint64_t state, int count)
{
  /* { dg-optimized "loop pipelined" .+1 } */
  for (int i = 0; i < count; i++)
    {
      state = state * 5 + 1;
      const uint64_t digest = hash (hash (state));
      if (digest % 4099 == 0)
        break;
      results[i] = digest;
    }
  return state;
}

SEQUENTIAL int
main (void)
{
  for (uint64_t seed = 0; seed < 8; seed++)
    {
      show_integer (search (seed, COUNT));
      show_bytes (results, sizeof results);
    }
}

/* { dg-final { scan-dump *.yaml {tentative_stages: [1-9]} } } */
