/* The scratch table is refilled in nearly every iteration; where the refill is
   skipped, the previous contents are used.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>
#include <stdio.h>

enum
{
  N = 250000,
  TAPS = 8
};
static uint64_t input[N], output[N];

static uint64_t
expand (uint64_t x)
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

int
main (void)
{
  uint64_t scratch[TAPS] = { 0 };
  for (int i = 0; i < N; i++)
    input[i] = i % 7 == 3 || i % 5003 > 4700 ? 0 : 3 * i + 1;

  for (int i = 0; i < N; i++)
    {
      if (input[i] != 0)
        {
          uint64_t seed = expand (input[i]);
          for (int t = 0; t < TAPS; t++)
            scratch[t] = seed * (2 * t + 1) >> t;
        }
      uint64_t acc = i;
      for (int t = 0; t < TAPS; t++)
        acc = acc * 31 + scratch[(i + t) % TAPS];
      output[i] = expand (acc);
    }

  printf ("%016" PRIx64 "\n", checksum (output, N));
  return 0;
}
