/* The trip count is one more than the counter can hold, or the bound is so far
 * off that counts and address ranges overflow; an exit ends the loop long
 * before.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"

enum
{
  N = 30000
};
uint64_t cells[N + 2];

OPAQUE static uint64_t
full_circle (uint16_t start)
{
  uint64_t sum = 0;
  uint16_t i = start;
  do
    sum += churn (i);
  while (++i != start);
  return sum;
}

OPAQUE static size_t
unbounded (uint64_t *to, const uint64_t *from, size_t limit, size_t stop)
{
  size_t i = 0;
  for (; i < limit; i++)
    {
      to[i] = churn (from[i]);
      if (churn (i) == stop)
        break;
    }
  return i;
}

OPAQUE static uint64_t
wide (unsigned __int128 limit, uint64_t stop)
{
  uint64_t sum = 0;
  for (unsigned __int128 i = 0; i < limit && churn (i) != stop; i++)
    sum += churn (~i);
  return sum;
}

int
main (void)
{
  show_value ("circle", full_circle (9));
  show_value ("all", unbounded (cells + 1, cells, SIZE_MAX, churn (N)));
  show_value ("zero bytes", unbounded (cells + 2, cells + 1, SIZE_MAX / 8 + 2,
                                       churn (N - 1)));
  show_value ("wide", wide (((unsigned __int128)1 << 64) + 5, churn (N)));
  show ("cells", cells, sizeof cells);
  return 0;
}
