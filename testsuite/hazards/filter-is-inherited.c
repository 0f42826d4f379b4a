/* The program runs itself again under a filter that forbids threads.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "confinement.h"

#define FORBID(name)                                                          \
  BPF_JUMP (BPF_JMP | BPF_JEQ, SYS_##name, 0, 1),                             \
      BPF_STMT (BPF_RET, SECCOMP_RET_KILL_PROCESS)

int
main (int argc, char **argv)
{
  struct sock_filter rules[] = { BPF_STMT (BPF_LD | BPF_W | BPF_ABS, 0),
                                 FORBID (clone),
                                 FORBID (clone3),
                                 FORBID (futex),
                                 FORBID (sched_getaffinity),
                                 BPF_STMT (BPF_RET, SECCOMP_RET_ALLOW) };
  struct sock_fprog filter = { sizeof rules / sizeof *rules, rules };
  run_hot_loop (argc);
  if (argc > 1)
    return 0;
  fflush (stdout);
  if (!prctl (PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
      && !prctl (PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter))
    execl (argv[0], argv[0], "again", NULL);
  return 3;
}
