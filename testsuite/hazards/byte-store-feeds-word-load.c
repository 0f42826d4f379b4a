/* The tag bytes live inside the word array, so a tag stored by one iteration
   changes the word that the next iteration loads.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>
#include <stdio.h>

enum
{
  N = 200000
};
static uint64_t words[N + 1], side[N];

static uint64_t
fingerprint (uint64_t x)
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

uint64_t
tag_all (const uint64_t *in, unsigned char *tags, size_t n)
{
  uint64_t total = 0;
  for (size_t i = 0; i < n; i++)
    {
      uint64_t f = fingerprint (in[i]);
      tags[8 * i + 3] = (unsigned char)(f >> 17);
      total += f;
    }
  return total;
}

int
main (void)
{
  for (size_t i = 0; i <= N; i++)
    words[i] = i * 0x10001;
  printf ("%016" PRIx64 "\n", tag_all (words, (unsigned char *)side, N));
  printf ("%016" PRIx64 "\n",
          tag_all (words, (unsigned char *)(words + 1), N));
  printf ("%016" PRIx64 " %016" PRIx64 "\n", checksum (words, N + 1),
          checksum (side, N));
  return 0;
}
