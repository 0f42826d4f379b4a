/* Another thread checks each result as soon as an atomic counter announces it,
 * and the loop waits now and then for that thread to catch up.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

enum
{
  N = 40000,
  WINDOW = 5000
};
static uint64_t out[N], wrong;
static atomic_int produced, consumed;

static void *
consume (void *unused)
{
  for (int i = 0; i < N; i++)
    {
      while (atomic_load_explicit (&produced, memory_order_acquire) <= i)
        sched_yield ();
      wrong += out[i] != churn (i);
      atomic_store (&consumed, i + 1);
    }
  return unused;
}

int
main (void)
{
  pthread_t thread;
  if (pthread_create (&thread, NULL, consume, NULL))
    return 1;
  for (int i = 0; i < N; i++)
    {
      while (atomic_load (&consumed) < i - WINDOW)
        continue;
      out[i] = churn (i);
      atomic_store_explicit (&produced, i + 1, memory_order_release);
    }
  pthread_join (thread, NULL);
  show_value ("wrong", wrong);
  return 0;
}
