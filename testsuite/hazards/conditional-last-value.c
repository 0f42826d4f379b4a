/* After the loop each variable holds its last assignment, which may come from
   the final iteration, from a much earlier one, or from before the loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>
#include <stdio.h>

uint64_t last_rare = 11;

static uint64_t
draw (uint64_t x)
{
  for (unsigned r = 1; r <= 80; r++)
    x = (x << 23 | x >> 41) * 0xd6e8feb86659fd93u + r;
  return x ^ (x >> 31);
}

void
survey (int n, uint64_t salt)
{
  uint64_t value = 0, previous = 0, total = 0;
  int last_hit = -1, last_early = -2, last_zero = -3;
  for (int i = 0; i < n; i++)
    {
      previous = value;
      value = draw (salt + i);
      total += value * (2u * i + 1);
      if (value % 9973 == 0)
        last_hit = i;
      if (value % 50021 == 0)
        last_rare = value;
      if (value % 64 == 0 && i < 3000)
        last_early = i;
      if (value == 0)
        last_zero = i;
    }
  printf ("%016" PRIx64 " %016" PRIx64 " %016" PRIx64 "\n", total, value,
          previous);
  printf ("%d %d %d %016" PRIx64 "\n", last_hit, last_early, last_zero,
          last_rare);
}

int
main (void)
{
  survey (200001, 1);
  survey (131072, 1u << 24);
  survey (100003, 1u << 28);
  return 0;
}
