/* A timer interrupts the loop again and again, and its handler, on a small
 * stack of its own, runs the same loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <signal.h>
#include <sys/time.h>

enum
{
  N = 200000,
  SHORT = 300,
  MAX_TICKS = 20
};
static char handler_stack[1 << 16];
static _Atomic uint64_t expected;
static volatile sig_atomic_t ticks, wrong;

OPAQUE static uint64_t
sum_to (int n)
{
  uint64_t sum = 0;
  for (int i = 0; i < n; i++)
    sum = sum * 3 + churn (i);
  return sum;
}

static void
tick (int number)
{
  if (ticks++ < MAX_TICKS && sum_to (SHORT) != expected)
    wrong = number;
}

int
main (void)
{
  expected = sum_to (SHORT);
  sigaltstack (
      &(stack_t){ .ss_sp = handler_stack, .ss_size = sizeof handler_stack },
      NULL);
  sigaction (SIGALRM,
             &(struct sigaction){ .sa_handler = tick,
                                  .sa_flags = SA_ONSTACK | SA_RESTART },
             NULL);
  setitimer (ITIMER_REAL, &(struct itimerval){ { 0, 5000 }, { 0, 1000 } },
             NULL);
  uint64_t sum = sum_to (N);
  signal (SIGALRM, SIG_IGN);
  show_value ("sum", sum);
  show_value ("wrong", wrong);
  return 0;
}
