/* Memory that an iteration allocates and frees is its own.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"
#include <stdlib.h>

OPAQUE uint64_t
total (int count)
{
  uint64_t sum = 0;
  /* { dg-optimized {2 stages \(parallel, ordered\)} .+1 } */
  for (int i = 0; i < count; i++)
    {
      const size_t length = 8 + keys[i] % 24;
      uint64_t *cells = malloc (length * sizeof *cells);
#pragma dswp off
      for (size_t slot = 0; slot < length; slot++)
        cells[slot] = hash (i + slot);
      sum = sum * 3 + cells[cells[0] % length];
      free (cells);
    }
  return sum;
}

SEQUENTIAL int
main (void)
{
  show_integer (total (COUNT / 4));
}
