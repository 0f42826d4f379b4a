/* A signal blocked after the first run stays pending for the process until
   sigwait collects it; it is never delivered with its default action.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum
{
  N = 200000
};
static uint64_t state[N];

static uint64_t
evolve (uint64_t x)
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
generation (void)
{
  for (int i = 0; i < N; i++)
    state[i] = evolve (state[i] + i);
}

int
main (void)
{
  generation ();

  sigset_t set;
  sigemptyset (&set);
  sigaddset (&set, SIGUSR1);
  if (sigprocmask (SIG_BLOCK, &set, NULL) || kill (getpid (), SIGUSR1))
    return 1;

  generation ();

  int got = 0;
  if (sigwait (&set, &got))
    return 1;
  printf ("usr1 %d %016" PRIx64 "\n", got == SIGUSR1, checksum (state, N));
  return 0;
}
