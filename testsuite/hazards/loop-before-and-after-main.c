/* The loop runs in a constructor, in the destructor of a thread-specific
 * value, in an atexit handler and in the last destructor.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <pthread.h>
#include <stdlib.h>

enum
{
  N = 30000
};
static pthread_key_t key;

OPAQUE static void
run (void *label)
{
  uint64_t sum = 0;
  for (int i = 0; i < N; i++)
    sum = sum * 3 + churn (i + *(char *)label);
  show_value (label, sum);
}

static void
at_exit (void)
{
  run ("atexit");
}

__attribute__ ((constructor (101))) static void
first (void)
{
  atexit (at_exit);
  run ("constructor");
}

__attribute__ ((destructor (101))) static void
last (void)
{
  run ("destructor");
}

static void *
set_key (void *label)
{
  pthread_setspecific (key, label);
  return NULL;
}

int
main (void)
{
  pthread_t thread;
  return pthread_key_create (&key, run)
         || pthread_create (&thread, NULL, set_key, "thread exit")
         || pthread_join (thread, NULL);
}
