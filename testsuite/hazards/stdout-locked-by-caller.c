/* The caller holds the lock on stdout for the whole report; the loop's lines,
   printed before and after the costly step, appear in order.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>
#include <stdio.h>

enum
{
  N = 350000
};

static uint64_t
grade (uint64_t x)
{
  for (unsigned r = 1; r <= 80; r++)
    x = (x << 23 | x >> 41) * 0xd6e8feb86659fd93u + r;
  return x ^ (x >> 31);
}

uint64_t
list_outliers (int n)
{
  uint64_t h = 0;
  for (int i = 0; i < n; i++)
    {
      if (i % 10000 == 0)
        printf ("section %d\n", i / 10000);
      uint64_t g = grade (i);
      if (g % 2003 == 0)
        printf ("  %d: %016" PRIx64 "\n", i, g);
      h = h * 17 + g;
    }
  return h;
}

int
main (void)
{
  flockfile (stdout);
  puts ("begin");
  printf ("end %016" PRIx64 "\n", list_outliers (N));
  funlockfile (stdout);
  return 0;
}
