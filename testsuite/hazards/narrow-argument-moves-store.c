/* A callee stores at an index that wraps in a narrow type.  In one call that
   is the element just read, and in the other the next iteration's.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 20000
};
uint64_t cells[N + 512];

__attribute__ ((noinline, noclone)) static void
put (uint64_t *base, unsigned slot, uint64_t value)
{
  base[(uint8_t)(slot + 200)] = value;
}

OPAQUE static void
run (uint64_t *at, unsigned slot)
{
  for (int i = 0; i < N; i++)
    put (at + i, slot, churn (at[i] + i));
}

int
main (void)
{
  run (cells, 56);
  show ("same", cells, sizeof cells);
  run (cells, 57);
  show ("next", cells, sizeof cells);
  return 0;
}
