/* A callee that is compiled without strict aliasing reads as an integer what
   the previous iteration stored as a double.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 40000
};
double cells[N + 1];

__attribute__ ((noinline, optimize ("no-strict-aliasing"))) static uint64_t
bits_of (const void *place)
{
  return *(const uint64_t *)place;
}

OPAQUE static void
run (double *to, const void *from)
{
  for (int i = 0; i < N; i++)
    to[i] = churn (bits_of ((const char *)from + i * sizeof *to)) % 1000;
}

int
main (void)
{
  run (cells + 1, cells);
  show ("cells", cells, sizeof cells);
  return 0;
}
