/* Four threads run the same loop at once on their own jobs; each gets its own
   ordered result, and the mutex-protected tally misses nothing.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>

enum
{
  THREADS = 4
};
struct job
{
  uint64_t seed, result;
  long count;
};
static pthread_barrier_t start;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static uint64_t tally;

static uint64_t
simulate (uint64_t x)
{
  for (unsigned r = 1; r <= 80; r++)
    x = (x << 23 | x >> 41) * 0xd6e8feb86659fd93u + r;
  return x ^ (x >> 31);
}

static void *
work (void *arg)
{
  struct job *job = arg;
  uint64_t h = 0, seed = job->seed;
  pthread_barrier_wait (&start);
  for (long i = 0, n = job->count; i < n; i++)
    h = h * 8191 + simulate (seed + i);
  for (long i = 0; i < 100000; i++)
    {
      uint64_t v = simulate (h + i);
      if (v % 64 == 0)
        {
          pthread_mutex_lock (&lock);
          tally += v;
          pthread_mutex_unlock (&lock);
        }
    }
  job->result = h;
  return NULL;
}

int
main (void)
{
  pthread_t thread[THREADS];
  struct job jobs[THREADS];
  pthread_barrier_init (&start, NULL, THREADS);
  for (int t = 0; t < THREADS; t++)
    {
      jobs[t] = (struct job){ (uint64_t)t << 40, 0, 100000 + 777 * t };
      if (pthread_create (&thread[t], NULL, work, &jobs[t]))
        return 1;
    }
  for (int t = 0; t < THREADS; t++)
    {
      pthread_join (thread[t], NULL);
      printf ("job %d: %016" PRIx64 "\n", t, jobs[t].result);
    }
  printf ("tally %016" PRIx64 "\n", tally);
  return 0;
}
