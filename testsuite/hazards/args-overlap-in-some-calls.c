/* encode() works front to back whether its arguments are disjoint, identical,
   shifted by one element either way, or have a single element in common.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>
#include <stdio.h>

enum
{
  N = 100000
};
static uint64_t buf[3 * N];

static uint64_t
mix (uint64_t x)
{
  for (int r = 0; r < 72; r++)
    x = (x ^ (x >> 29)) * 0x9e3779b97f4a7c15u + 1;
  return x ^ (x >> 32);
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
encode (uint64_t *dst, const uint64_t *src, long n)
{
  for (long i = 0; i < n; i++)
    dst[i] = mix (src[i]);
}

int
main (void)
{
  static const long shifts[] = { N, 0, N - 1, 1, -N, -1, 1 - N };
  for (long i = 0; i < 3 * N; i++)
    buf[i] = i;
  for (int c = 0; c < 7; c++)
    {
      encode (buf + N + shifts[c], buf + N, N);
      printf ("shift %ld: %016" PRIx64 "\n", shifts[c], checksum (buf, 3 * N));
    }
  return 0;
}
