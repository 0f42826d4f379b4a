/* The first thread of a process may be on a stack far larger than its limit:
   in the child of another thread, or in a coroutine.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "hazard.h"
#include <pthread.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

enum
{
  STACK = 128 << 20
};

__attribute__ ((noinline)) static uint64_t
descend (uint64_t x, int depth)
{
  if (!depth)
    return churn (x);
  const uint64_t below = descend (x * 5 + 1, depth - 1);
  return (below ^ below >> 9) + x;
}

__attribute__ ((noipa)) static void
run (void)
{
  uint64_t sum = 0;
  for (int i = 0; i < 40000; i++)
    sum += descend (i, i % 4000 == 1999 ? 1000000 : 20);
  show_value ("sum", sum);
  fflush (stdout);
}

static void *
run_in_child (void *unused)
{
  if (!fork ())
    {
      run ();
      _exit (0);
    }
  int status;
  wait (&status);
  show_value ("status", status);
  return unused;
}

int
main (void)
{
  pthread_attr_t attributes;
  pthread_t thread;
  pthread_attr_init (&attributes);
  pthread_attr_setstacksize (&attributes, STACK);
  pthread_create (&thread, &attributes, run_in_child, NULL);
  pthread_join (thread, NULL);

  static ucontext_t caller, coroutine;
  getcontext (&coroutine);
  coroutine.uc_stack = (stack_t){ .ss_sp = malloc (STACK), .ss_size = STACK };
  coroutine.uc_link = &caller;
  makecontext (&coroutine, run, 0);
  swapcontext (&caller, &coroutine);
}
