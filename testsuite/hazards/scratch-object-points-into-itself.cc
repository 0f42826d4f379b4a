/* A callee builds its result in place, in a work area, and the result holds
   a pointer into itself that must stay right.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <new>

enum
{
  N = 20000
};
struct text
{
  uint64_t *data;
  uint64_t small[4];
  text (uint64_t seed) : data (small)
  {
    for (uint64_t &each : small)
      each = seed = churn (seed);
  }
  text (const text &);
};
uint64_t out[N];

__attribute__ ((noinline)) static text
make (uint64_t seed)
{
  return text (seed);
}

OPAQUE static void
run (text *place)
{
  for (int i = 0; i < N; i++)
    {
      new (place) text (make (i));
      out[i] = place->small[2] + (place->data == place->small);
    }
}

int
main ()
{
  text work (0);
  run (&work);
  show ("out", out, sizeof out);
  return 0;
}
