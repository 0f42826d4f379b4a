/* _Fork tells nobody, and the child then needs workers with larger stacks.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "confinement.h"
#include <signal.h>
#include <sys/wait.h>

__attribute__ ((noinline)) static uint64_t
descend (uint64_t x, int depth)
{
  if (!depth)
    return churn (x);
  const uint64_t below = descend (x * 5 + 1, depth - 1);
  return (below ^ below >> 9) + x;
}

int
main (void)
{
  run_hot_loop (0);
  fflush (stdout);
  if (!_Fork ())
    {
      prctl (PR_SET_PDEATHSIG, SIGKILL);
      uint64_t sum = 0;
      for (int i = 0; i < 100000; i++)
        sum += descend (i, i % 20);
      show_value ("child", sum);
      fflush (stdout);
      _exit (0);
    }
  int status;
  wait (&status);
  show_value ("status", status);
}
