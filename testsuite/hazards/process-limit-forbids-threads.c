/* The program gives up the right to create processes and threads, as a careful
   daemon does, and still computes its result.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

enum
{
  N = 350000,
  NOBODY = 65534
};
static uint64_t keys[N];

static uint64_t
derive (uint64_t x)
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

int
main (void)
{
#ifndef __SANITIZE_ADDRESS__
  /* The limit does not bind root, so root becomes an ordinary user first. */
  if (geteuid () == 0 && setuid (NOBODY))
    puts ("still root");
  struct rlimit none = { 0, 0 };
  if (setrlimit (RLIMIT_NPROC, &none))
    return 1;
#endif

  for (int i = 0; i < N; i++)
    keys[i] = derive (i);

  printf ("%016" PRIx64 "\n", checksum (keys, N));
  return 0;
}
