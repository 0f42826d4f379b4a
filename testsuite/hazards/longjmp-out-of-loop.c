/* A failed item leaves the loop by longjmp and the loop is restarted after it;
   every other item is applied exactly once.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>
#include <setjmp.h>
#include <stdio.h>

enum
{
  N = 400000
};
static jmp_buf recover;
static uint64_t items[N];
static long resume_at;

static uint64_t
convert (uint64_t x)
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

static uint64_t
checked (long i)
{
  uint64_t v = convert (items[i] + i);
  if (v % 60013 == 0)
    {
      resume_at = i + 1;
      longjmp (recover, 1);
    }
  return v;
}

__attribute__ ((noinline)) void
convert_from (long first)
{
  for (long i = first; i < N; i++)
    items[i] = checked (i);
}

int
main (void)
{
  if (setjmp (recover))
    printf ("skipped %ld, state %016" PRIx64 "\n", resume_at - 1,
            checksum (items, N));
  convert_from (resume_at);
  printf ("done %016" PRIx64 "\n", checksum (items, N));
  return 0;
}
