/* A callee compares the work array with another pointer, so the two must stay
   the same distance apart.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 20000,
  WIDTH = 16
};
uint64_t out[N], work[WIDTH];

__attribute__ ((noinline, noclone)) static void
weigh (uint64_t *result, const uint64_t *area, const uint64_t *mark)
{
  uint64_t sum = 0;
  for (int j = 0; j < WIDTH; j++)
    sum = sum * 3 + area[j] + (area + j < mark);
  *result = sum;
}

OPAQUE static void
run (uint64_t *area, const uint64_t *mark)
{
  for (int i = 0; i < N; i++)
    {
      for (int j = 0; j < WIDTH; j++)
        area[j] = churn (i + j);
      weigh (&out[i], area, mark);
    }
}

int
main (void)
{
  run (work, work + 3);
  show ("out", out, sizeof out);
  return 0;
}
