/* The work array is named only in the loop, but a pointer to it is saved in a
   local table and used afterwards.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 20000,
  WIDTH = 16
};
uint64_t in[N], out[N];

OPAQUE static uint64_t
run (const uint64_t *from, unsigned pick)
{
  uint64_t work[WIDTH];
  const uint64_t *saved[2] = { in, in };
  for (int i = 0; from[i]; i++)
    {
      for (int j = 0; j < WIDTH; j++)
        work[j] = churn (from[i] + j);
      out[i] = work[3] ^ work[7];
      saved[i & 1] = &work[i & 7];
    }
  return *saved[pick];
}

int
main (void)
{
  for (int i = 0; i < N - 1; i++)
    in[i] = i + 1;
  show_value ("saved", run (in, 1));
  show ("out", out, sizeof out);
  return 0;
}
