/* The index vector is a permutation in the first pass and has rare repeats in
   the second; for a repeated index the later write wins.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>
#include <stdio.h>

enum
{
  N = 1 << 18
};
static uint64_t out[N];
static unsigned where[N];

static uint64_t
digest (uint64_t x)
{
  for (int r = 0; r < 56; r++)
    {
      x = x * 0xa24baed4963ee407u + 0x51;
      x ^= x >> 27 ^ x >> 43;
    }
  return x;
}

static uint64_t
checksum (const uint64_t *v, size_t n)
{
  uint64_t h = 0;
  for (size_t i = 0; i < n; i++)
    h = (h ^ h >> 32) * 1000003 + v[i];
  return h;
}

void
scatter (uint64_t salt)
{
  for (int i = 0; i < N; i++)
    out[where[i]] = digest (salt + i);
}

int
main (void)
{
  for (unsigned i = 0; i < N; i++)
    where[i] = i * 40503u % N;
  scatter (1);
  printf ("%016" PRIx64 "\n", checksum (out, N));

  for (unsigned i = 9000; i < N; i += 1009)
    where[i] = where[i - 1 - i % 600];
  scatter (1u << 20);
  printf ("%016" PRIx64 "\n", checksum (out, N));
  return 0;
}
