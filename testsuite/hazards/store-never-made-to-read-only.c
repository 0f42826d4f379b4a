/* A conditional store never happens where its target is read-only; it must not
 * become a store of the old value.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 60000
};
static const uint64_t fixed[N] = { 1 };
uint64_t changing[N];

OPAQUE static uint64_t
clamp (uint64_t *cells, uint64_t *last, uint64_t limit)
{
  uint64_t sum = 0;
  for (int i = 0; i < N; i++)
    {
      uint64_t value = churn (cells[i] + i);
      if (value < limit)
        *last = cells[i] = value;
      sum += value;
    }
  return sum;
}

int
main (void)
{
  uint64_t last = 0;
  show_value ("changing", clamp (changing, &last, UINT64_MAX / 50));
  show_value ("last", last);
  show_value ("fixed", clamp ((uint64_t *)fixed, NULL, 0));
  return 0;
}
