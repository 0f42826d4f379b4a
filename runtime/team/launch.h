/* Putting a function on several threads.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/team/placement.h"
#include <pthread.h>
#include <stddef.h>

struct launch
{
  /* What each member runs.  */
  void (*member) (void);
  /* The most members, the host included, and the stack that each needs.  */
  unsigned members;
  size_t stack_size;
  /* Whether the members may be libgomp's.  */
  bool use_libgomp;
  /* The host starts on this detour.  */
  struct detour detour;
  /* Called on the host, as it turns member, once all threads exist.  */
  void (*started) (void);
};

/* Start a host thread, which starts the other members as far as it can, and
   ends when all have returned.  They have the caller's signal mask.  LAUNCH
   must outlive them.  Return whether there is a HOST.  */
bool dswp_launch (struct launch *launch, pthread_t *host);
