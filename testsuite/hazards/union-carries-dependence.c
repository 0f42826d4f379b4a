/* An iteration writes one member of a union and the next reads another; a
 * may_alias pointer does the same without a union.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 40000
};
typedef uint32_t __attribute__ ((may_alias)) any_word;
union cell
{
  double real;
  uint32_t halves[2];
} cells[N + 1];
float reals[N + 1];

OPAQUE static void
pun (float *to, const any_word *from)
{
  for (int i = 0; i < N; i++)
    to[i + 1] = converge (from[i] % 1001);
}

int
main (void)
{
  for (int i = 0; i < N; i++)
    cells[i + 1].real = converge (cells[i].halves[0] % 1001 + i);
  pun (reals, (any_word *)reals);
  show ("cells", cells, sizeof cells);
  show ("reals", reals, sizeof reals);
  return 0;
}
