/* Work that decides an exit does not run ahead if it may never end, even
   though it cannot fault.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

enum
{
  LAST = 5000,
  LAST_ROUNDS = 4000000
};

SEQUENTIAL INLINE uint64_t
iterate (uint64_t x, uint64_t rounds)
{
  while (rounds--)
    x = mix (x);
  return x;
}

OPAQUE uint64_t
search (uint64_t wanted, int count)
{
  uint64_t sum = 0;
  /* { dg-missed "may fault or hang if it runs ahead" .+1 } */
  for (int i = 0; i < count; i++)
    {
      const uint64_t found = iterate (i, i < LAST    ? i % 7
                                         : i == LAST ? LAST_ROUNDS
                                                     : UINT64_MAX);
      if (found == wanted)
        break;
      sum = sum * 3 + hash (found);
    }
  return sum;
}

SEQUENTIAL int
main (void)
{
  show_integer (search (iterate (LAST, LAST_ROUNDS), COUNT));
}
