/* Only a signal handler ends the loop.  It runs on the thread of the caller,
 * and the sum covers exactly the iterations that were counted.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hazard.h"
#include <signal.h>
#include <sys/time.h>

static volatile sig_atomic_t expired;
static _Thread_local volatile sig_atomic_t handled_here;

static void
expire (int number)
{
  handled_here = expired = number;
}

OPAQUE static uint64_t
sum_to (uint64_t n)
{
  uint64_t sum = 0;
  for (uint64_t i = 0; i < n; i++)
    sum += churn (i);
  return sum;
}

int
main (void)
{
  show_value ("first", sum_to (50000));
  signal (SIGALRM, expire);
  setitimer (ITIMER_REAL, &(struct itimerval){ .it_value.tv_usec = 10000 },
             NULL);
  uint64_t n = 0, sum = 0;
  while (!expired)
    sum += churn (n++);
  printf ("%d %d\n", sum == sum_to (n), handled_here != 0);
  return 0;
}
