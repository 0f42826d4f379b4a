/* Only a process with one thread may enter a new user namespace.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "confinement.h"
#include <errno.h>
#include <sched.h>

int
main (void)
{
  run_hot_loop (0);
  show_value ("error", unshare (CLONE_NEWUSER) ? errno : 0);
  run_hot_loop (1);
}
