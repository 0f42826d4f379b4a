/* The pragma carries a loop over what a callee writes through pointers, while
   a sum, a histogram, a counter in the callee and output keep their order.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run.h"

struct cell
{
  uint64_t *value;
};

static uint64_t stock[COUNT], bins[8], calls;
static struct cell cells[COUNT], *order[COUNT];

__attribute__ ((noinline, noclone)) static uint64_t
stir (struct cell **link)
{
  uint64_t *value = (*link)->value;
  return *value = hash (*value + 1);
}

__attribute__ ((noinline, noclone)) static void
note (uint64_t value)
{
  calls = calls * 3 + value;
}

OPAQUE double
stir_all (uint64_t *counts, long count)
{
  double sum = 0;
#pragma dswp independent
  /* { dg-optimized "loop pipelined: .*parallel, .*(ordered|caller)" .+1 } */
  for (long i = 0; i < count; i++)
    {
      const uint64_t value = stir (&order[i]);
      sum += 1.0 / (double)(value >> 40 | 1);
      counts[value % 8] += value;
      note (value);
      if (__builtin_expect_with_probability (value % 256 == 0, 1, 0.01))
        printf ("%ld\n", i);
    }
  return sum;
}

SEQUENTIAL int
main (void)
{
  for (long i = 0; i < COUNT; i++)
    {
      stock[i] = keys[i];
      cells[i].value = &stock[i];
      order[i] = &cells[COUNT - 1 - i];
    }
  printf ("%a\n", stir_all (bins, COUNT));
  show_bytes (stock, sizeof stock);
  show_bytes (bins, sizeof bins);
  show_bytes (&calls, sizeof calls);
}
