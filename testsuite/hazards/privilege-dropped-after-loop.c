/* Privileges are dropped for each thread, so none may be left out.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "confinement.h"
#include <glob.h>
#include <string.h>

int
main (void)
{
  run_hot_loop (0);
  prctl (PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  run_hot_loop (1);
  glob_t threads;
  int unconfined = 0;
  glob ("/proc/self/task/*/status", 0, NULL, &threads);
  for (size_t i = 0; i < threads.gl_pathc; i++)
    {
      char line[256];
      FILE *status = fopen (threads.gl_pathv[i], "r");
      while (status && fgets (line, sizeof line, status))
        unconfined += !strcmp (line, "NoNewPrivs:\t0\n");
    }
  show_value ("unconfined", unconfined);
  return 0;
}
