/* Keeping a worker off the caller's CPU.

   Linux may start or wake a thread on the CPU of the thread that asked, though
   another is idle, and some kernels for virtual machines do so by design.  A
   worker there yields instead of working, so it looks too light to be moved,
   often for 20 milliseconds.  We therefore take that CPU out of its mask,
   but only until it runs elsewhere.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/system/resources.h"

struct detour
{
  /* Whether there is one: NARROW is then USUAL less one CPU.  */
  bool is_planned;
  struct cpus usual;
  struct cpus narrow;
};

/* A detour around CPU from this thread's mask, if another CPU is idle while
   OURS threads of the team are running.  */
struct detour dswp_detour_plan (int cpu, unsigned ours);

/* Give this thread the narrow mask of DETOUR, and then the usual one again
   unless somebody else has changed it since.  */
void dswp_detour_begin (const struct detour *detour);
void dswp_detour_end (const struct detour *detour);
