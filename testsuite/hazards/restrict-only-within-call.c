/* The restrict promise of step() holds for one call only: the output of one
   call is the input of the next.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum
{
  N = 150000,
  WIDTH = 2
};

static uint64_t
permute (uint64_t x)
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

static inline void
step (uint64_t *restrict out, const uint64_t *restrict in)
{
  out[0] = permute (in[0]) + in[1];
  out[1] = permute (in[1]) ^ in[0];
}

__attribute__ ((noinline)) void
step_all (uint64_t *out, const uint64_t *in, int n)
{
  for (int i = 0; i < n; i++)
    step (out + WIDTH * i, in + WIDTH * i);
}

int
main (void)
{
  uint64_t *states = calloc ((N + 1) * WIDTH, sizeof *states);
  if (!states)
    return 1;
  states[0] = 2024;
  step_all (states + WIDTH, states, N);
  printf ("%016" PRIx64 "\n", checksum (states, (N + 1) * WIDTH));
  free (states);
  return 0;
}
