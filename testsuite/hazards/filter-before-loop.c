/* A decoder confines itself, and then works.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "confinement.h"

int
main (void)
{
  puts ("start");
  show_value ("filter",
              prctl (PR_SET_SECCOMP, SECCOMP_MODE_FILTER, strict_filter ()));
  run_hot_loop (0);
}
