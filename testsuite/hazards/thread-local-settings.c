/* The loop reads and updates the thread-local variables of the thread that
   called it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>
#include <stdio.h>

enum
{
  N = 150000
};
_Thread_local uint64_t session_key = 1;
_Thread_local long small_results;
static uint64_t cipher[N];

static uint64_t
rounds (uint64_t x)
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
encrypt_block (uint64_t block)
{
  return rounds (block ^ session_key);
}

void
encrypt_all (void)
{
  for (int i = 0; i < N; i++)
    {
      cipher[i] = encrypt_block (i);
      small_results += cipher[i] >> 60 == 0;
    }
}

int
main (void)
{
  for (int session = 0; session < 3; session++)
    {
      encrypt_all ();
      session_key = checksum (cipher, N);
      printf ("%016" PRIx64 " %ld\n", session_key, small_results);
    }
  return 0;
}
