/* Each worker has its own copy of an array that is declared in the body.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

OPAQUE uint64_t
total (int count)
{
  uint64_t sum = 0;
  /* { dg-optimized "parallel, ordered" .+1 } */
  for (int i = 0; i < count; i++)
    {
      uint64_t scratch[32];
#pragma dswp off
      for (int slot = 0; slot < 32; slot++)
        scratch[slot] = mix_four_times (keys[i] + slot);
      sum = sum * 3 + scratch[scratch[keys[i] % 32] % 32];
    }
  return sum;
}

SEQUENTIAL int
main (void)
{
  show_integer (total (COUNT));
}
