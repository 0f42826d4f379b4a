/* The search stops at the last readable element, well short of its nominal
   limit; nothing beyond the match may be read.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

enum
{
  N = 300007
};

static uint64_t
hash (uint64_t x)
{
  for (unsigned r = 1; r <= 80; r++)
    x = (x << 23 | x >> 41) * 0xd6e8feb86659fd93u + r;
  return x ^ (x >> 31);
}

__attribute__ ((noinline)) long
find (const uint64_t *keys, long limit, uint64_t wanted, uint64_t *trail)
{
  uint64_t t = 0;
  long i;
  for (i = 0; i < limit; i++)
    {
      uint64_t h = hash (keys[i]);
      if (h == wanted)
        break;
      t = t * 257 + h;
    }
  *trail = t;
  return i;
}

int
main (void)
{
  size_t page = sysconf (_SC_PAGESIZE);
  size_t bytes = (N * sizeof (uint64_t) + page - 1) / page * page;
  char *base
      = mmap (NULL, 2 * bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (base == MAP_FAILED || mprotect (base, bytes, PROT_READ | PROT_WRITE))
    return 1;
  uint64_t *keys = (uint64_t *)(base + bytes) - N, trail;
  for (long i = 0; i < N; i++)
    keys[i] = 3 * i + 1;

  long at = find (keys, 2L * N, hash (keys[N - 1]), &trail);
  printf ("%ld %016" PRIx64 "\n", at, trail);
  return munmap (base, 2 * bytes);
}
