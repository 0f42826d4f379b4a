/* Each element depends on the one `lag` places earlier, for lags from far
   longer than the run down to a few hundred.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>
#include <stdio.h>

enum
{
  N = 110000,
  HISTORY = 200000
};
static uint64_t series[HISTORY + N];

static uint64_t
churn (uint64_t x)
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

void
extend (uint64_t *s, long from, long to, long lag)
{
  for (long i = from; i < to; i++)
    s[i] = churn (s[i - lag] + i);
}

int
main (void)
{
  static const long lags[] = { HISTORY, 55000, 16385, 4095, 1023, 257 };
  for (long i = 0; i < HISTORY; i++)
    series[i] = i * i;
  for (int k = 0; k < 6; k++)
    {
      extend (series, HISTORY, HISTORY + N, lags[k]);
      printf ("lag %ld: %016" PRIx64 "\n", lags[k],
              checksum (series, HISTORY + N));
    }
  return 0;
}
