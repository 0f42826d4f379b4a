/* The thread of a worker.  Its stack is a mapping of our own, since glibc
   would keep one of its making long after the thread. SPDX-License-Identifier:
   GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/system/memory.h"
#include "runtime/team/placement.h"
#include <pthread.h>

struct worker
{
  pthread_t handle;
  /* The kernel's number for it, which it stores itself.  */
  pid_t id;
  struct room stack;
  /* It starts on this.  */
  struct detour detour;
  void (*run) (struct worker *self);
};

/* Create THREAD, of which RUN and DETOUR are given, with STACK_SIZE to use; or
   return false.  It has the caller's signal mask.  */
bool dswp_worker_start (struct worker *thread, size_t stack_size);

/* Wait for THREAD to return, and free it.  */
void dswp_worker_join (struct worker *thread);

/* Wait until the kernel no longer counts THREAD, which has been joined.  */
void dswp_worker_outlive (const struct worker *thread);
