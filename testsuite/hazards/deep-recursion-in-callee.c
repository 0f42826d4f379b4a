/* The loop runs on a thread with a very large stack, because a const function
 * recurses deeper than a usual stack allows in a few iterations.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <pthread.h>

enum
{
  N = 8000,
  DEEP = 1000000,
  STACK_BYTES = 128 << 20
};

__attribute__ ((noinline)) static uint64_t
descend (uint64_t x, int depth)
{
  if (depth == 0)
    return churn (x);
  uint64_t below = descend (x * 5 + 1, depth - 1);
  return (below ^ below >> 9) + x;
}

static void *
run (void *unused)
{
  uint64_t sum = 0;
  for (int i = 0; i < N; i++)
    sum += descend (i, i % 2500 == 1999 ? DEEP : 20);
  show_value ("sum", sum);
  return unused;
}

int
main (void)
{
  pthread_attr_t attributes;
  pthread_t thread;
  return pthread_attr_init (&attributes)
         || pthread_attr_setstacksize (&attributes, STACK_BYTES)
         || pthread_create (&thread, &attributes, run, NULL)
         || pthread_join (thread, NULL);
}
