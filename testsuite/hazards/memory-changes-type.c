/* Allocated memory is read as one type and then overwritten as another; the
 * stores must stay behind the loads, and the last store decides the contents.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <stdlib.h>

enum
{
  N = 50000
};

OPAQUE static void
convert (double *to, const uint64_t *from)
{
  for (int i = 0; i < N; i++)
    to[i] = converge (churn (from[i + 1]) % 1000);
}

OPAQUE static void
overwrite (double *reals, uint64_t *integers)
{
  for (int i = 0; i < N; i++)
    {
      reals[i + 1] = converge (i);
      integers[i] = i;
    }
}

int
main (void)
{
  uint64_t *arena = malloc ((N + 1) * sizeof *arena);
  for (int i = 0; i <= N; i++)
    arena[i] = i;
  convert ((double *)arena, arena);
  show ("converted", arena, N * sizeof *arena);
  overwrite ((double *)arena, arena);
  show ("overwritten", arena, N * sizeof *arena);
  free (arena);
  return 0;
}
