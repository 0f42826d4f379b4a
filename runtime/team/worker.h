/* The thread of a worker, and where it runs.  Its stack is a mapping of our
   own, since glibc would keep one of its making long after the thread.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/system/memory.h"
#include "runtime/system/resources.h"
#include <pthread.h>

/* A way around the caller's CPU.  Linux may start or wake a thread on the CPU
   of the thread that asked, though another is idle, and some kernels for
   virtual machines do so by design.  A worker there yields instead of working,
   so it looks too light to be moved, often for 20 milliseconds.  We therefore
   take that CPU out of its mask, but only until it runs elsewhere.  Failure
   only costs time.  */
struct detour
{
  /* Whether there is one: NARROW is then USUAL less one CPU.  */
  bool is_planned;
  struct cpus usual, narrow;
};

/* A detour around CPU from this thread's mask, if another CPU is idle while
   OURS threads of the team are running.  */
struct detour dswp_detour_plan (int cpu, unsigned ours);

/* Give this thread the narrow mask of DETOUR, and then the usual one again
   unless somebody else has changed it since.  */
void dswp_detour_begin (const struct detour *detour);
void dswp_detour_end (const struct detour *detour);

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
[[nodiscard]] bool dswp_worker_start (struct worker *thread,
                                      size_t stack_size);

/* Wait for THREAD to return, and free it.  */
void dswp_worker_join (struct worker *thread);

/* Wait until the kernel no longer counts THREAD, which has been joined.  */
void dswp_worker_outlive (const struct worker *thread);
