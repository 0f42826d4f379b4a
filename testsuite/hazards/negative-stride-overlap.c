/* A strided update gives the in-order result when a backward stride walks into
   the other operand and when a zero stride hits one element every time.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>
#include <stdio.h>

enum
{
  N = 120000
};
static uint64_t v[3 * N];

static uint64_t
stir (uint64_t x)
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
update (int n, const uint64_t *x, int incx, uint64_t *y, int incy)
{
  for (int i = 0; i < n; i++)
    y[i * incy] = y[i * incy] * 3 + stir (x[i * incx]);
}

static void
show (const char *label)
{
  printf ("%s %016" PRIx64 "\n", label, checksum (v, 3 * N));
}

int
main (void)
{
  for (int i = 0; i < 3 * N; i++)
    v[i] = 5 * i + 2;
  update (N, v, 1, v + 2 * N - 1, -1);
  show ("apart");
  update (N, v, 1, v + N + 900, -1);
  show ("crossing");
  update (N, v + 2 * N + 2, -2, v + 2 * N, -2);
  show ("chasing");
  update (N, v, 1, v + 2 * N, 0);
  show ("fixed");
  return 0;
}
