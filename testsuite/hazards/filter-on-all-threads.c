/* A filter for every thread comes between two loops, through a pointer.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "confinement.h"

static long (*volatile call) (long, ...) = syscall;

int
main (void)
{
  struct sock_fprog *filter = strict_filter ();
  run_hot_loop (0);
  show_value ("filter", call (SYS_seccomp, SECCOMP_SET_MODE_FILTER,
                              SECCOMP_FILTER_FLAG_TSYNC, filter));
  run_hot_loop (1);
}
