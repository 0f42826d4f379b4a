/* A loop that is worth sharing, and a filter on system calls.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "hazard.h"
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

__attribute__ ((noipa)) static void
run_hot_loop (int seed)
{
  uint64_t sum = 0;
  for (int i = seed; i < 300000; i++)
    sum = sum * 3 + churn (i);
  show_value ("sum", sum);
}

#define ALLOW(name)                                                           \
  BPF_JUMP (BPF_JMP | BPF_JEQ, SYS_##name, 0, 1),                             \
      BPF_STMT (BPF_RET, SECCOMP_RET_ALLOW)

/* A filter that lets a thread write and exit, and kills at anything else.  */
static inline struct sock_fprog *
strict_filter (void)
{
  static struct sock_filter rules[]
      = { BPF_STMT (BPF_LD | BPF_W | BPF_ABS, 0), ALLOW (write),
          ALLOW (exit_group), BPF_STMT (BPF_RET, SECCOMP_RET_KILL_PROCESS) };
  static struct sock_fprog program = { sizeof rules / sizeof *rules, rules };
  if (prctl (PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
    exit (3);
  return &program;
}
