/* The program raises its stack limit because a few items need a 16 MiB array
   on the stack; those items complete like any other.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>
#include <stdio.h>
#include <sys/resource.h>

enum
{
  N = 200000,
  LARGE = 2 << 20
};
static uint64_t out[N];

static uint64_t
seed_of (uint64_t x)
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

__attribute__ ((noinline)) uint64_t
evaluate (uint64_t item, size_t size)
{
  uint64_t table[size], x = seed_of (item);
  for (size_t k = size; k-- > 0;)
    table[k] = x = x * 5 + 1;
  for (int hop = 0; hop < 8; hop++)
    x = x * 3 + table[(x >> 24) % size];
  return x;
}

int
main (void)
{
  struct rlimit limit;
  if (getrlimit (RLIMIT_STACK, &limit))
    return 1;
  limit.rlim_cur = 64 << 20;
  if (setrlimit (RLIMIT_STACK, &limit))
    return 1;

  for (int i = 0; i < N; i++)
    out[i] = evaluate (i, i % 33331 == 20000 ? LARGE : 16 + i % 16);

  printf ("%016" PRIx64 "\n", checksum (out, N));
  return 0;
}
