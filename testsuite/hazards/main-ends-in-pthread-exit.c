/* main leaves through pthread_exit; the process ends with status 0, its output
   flushed, as soon as the one remaining thread returns.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>

enum
{
  N = 200000
};
static uint64_t data[N];
static pthread_t main_thread;

static uint64_t
grind (uint64_t x)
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
process (const char *who)
{
  for (int i = 0; i < N; i++)
    data[i] = grind (data[i] ^ i);
  printf ("%s %016" PRIx64 "\n", who, checksum (data, N));
}

static void *
finisher (void *unused)
{
  pthread_join (main_thread, NULL);
  process ("finisher");
  return unused;
}

int
main (void)
{
  pthread_t t;
  main_thread = pthread_self ();
  process ("main");
  if (pthread_create (&t, NULL, finisher, NULL))
    return 1;
  pthread_detach (t);
  pthread_exit (NULL);
}
