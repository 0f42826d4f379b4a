/* The thread has a cancellation pending, but its loop has no cancellation
 * point, so it finishes the loop and is cancelled only afterwards.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <pthread.h>

enum
{
  N = 100000
};
uint64_t result;

OPAQUE static void
compute (void)
{
  uint64_t sum = 0;
  for (int i = 0; i < N; i++)
    sum = sum * 3 + churn (i);
  result = sum;
}

static void *
run (void *unused)
{
  pthread_cancel (pthread_self ());
  compute ();
  pthread_testcancel ();
  return unused;
}

int
main (void)
{
  pthread_t thread;
  void *status;
  if (pthread_create (&thread, NULL, run, NULL)
      || pthread_join (thread, &status))
    return 1;
  show_value ("cancelled", status == PTHREAD_CANCELED);
  show_value ("result", result);
  return 0;
}
