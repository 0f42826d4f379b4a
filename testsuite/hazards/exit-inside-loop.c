/* exit(3) is called from the middle of the loop; the atexit handler sees all
   earlier iterations complete and no later one begun.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum
{
  N = 400000
};
static uint64_t results[N];
static long started, finished;

static uint64_t
validate (uint64_t x)
{
  for (unsigned r = 1; r <= 80; r++)
    x = (x << 23 | x >> 41) * 0xd6e8feb86659fd93u + r;
  return x ^ (x >> 31);
}

static uint64_t
checksum (const uint64_t *v, size_t n)
{
  uint64_t h = 0;
  for (size_t i = 0; i < n; i++)
    h = (h ^ h >> 32) * 1000003 + v[i];
  return h;
}

static void
summary (void)
{
  printf ("started %ld finished %ld\n", started, finished);
  printf ("%016" PRIx64 "\n", checksum (results, N));
}

int
main (void)
{
  atexit (summary);
  for (long i = 0; i < N; i++)
    {
      started++;
      uint64_t v = validate (i);
      if (i > 300000 && v % 10007 == 0)
        {
          printf ("bad record %ld\n", i);
          exit (3);
        }
      results[i] = v;
      finished++;
    }
  puts ("all good");
  return 0;
}
