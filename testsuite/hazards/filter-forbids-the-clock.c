/* In strict mode even reading the time stamp counter is fatal.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "confinement.h"

int
main (void)
{
  run_hot_loop (0);
  show_value ("filter", prctl (PR_SET_SECCOMP, SECCOMP_MODE_STRICT));
  run_hot_loop (1);
  fflush (stdout);
  syscall (SYS_exit, 0);
}
