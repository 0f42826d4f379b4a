/* Each iteration sets one bit-field of its own cell and another of the next
   cell; the fields share a word and no update may be lost.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>
#include <stdio.h>

enum
{
  N = 1 << 17
};
struct cell
{
  unsigned own : 11, from_left : 9, age : 12;
};
struct totals
{
  unsigned long seen : 21, odd : 21, mixed : 22;
};
static struct cell cells[N + 1];
struct totals totals;

static uint64_t
classify (uint64_t x)
{
  for (int r = 0; r < 56; r++)
    {
      x = x * 0xa24baed4963ee407u + 0x51;
      x ^= x >> 27 ^ x >> 43;
    }
  return x;
}

void
sweep (uint64_t salt)
{
  for (int i = 0; i < N; i++)
    {
      totals.seen++;
      cells[i].age += 3;
      uint64_t c = classify (salt + i);
      cells[i].own ^= c & 0x7ff;
      cells[i + 1].from_left += c >> 55;
      totals.odd += c & 1;
      totals.mixed = totals.mixed * 5 + (c >> 42);
    }
}

int
main (void)
{
  for (uint64_t pass = 0; pass < 3; pass++)
    sweep (pass << 32);

  uint64_t h = 0;
  for (int i = 0; i <= N; i++)
    h = ((h * 31 + cells[i].own) * 31 + cells[i].from_left) * 31
        + cells[i].age;
  printf ("%016" PRIx64 " %u %u %u\n", h, (unsigned)totals.seen,
          (unsigned)totals.odd, (unsigned)totals.mixed);
  return 0;
}
