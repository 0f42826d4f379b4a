/* How threads wait for each other: spin briefly, then sleep.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/system/clock.h"
#include <stdatomic.h>

constexpr int CACHE_LINE = 64;

/* Something to wait for.  Read RINGS, test the condition, and then wait with
   the value read: a ring in between is not lost.  */
struct bell
{
  /* Twice the rings, plus one if somebody may be asleep.  The mark is part of
     the futex word so that nobody can fall asleep after it is taken off.  */
  alignas (CACHE_LINE) atomic_uint word;
};

unsigned dswp_bell_rings (const struct bell *bell);

/* Wake everybody who waits for BELL.  */
void dswp_bell_ring (struct bell *bell);

/* Wait until BELL has rung since RINGS was read.  Return false if that has not
   happened after PATIENCE.  */
bool dswp_bell_wait (struct bell *bell, unsigned rings, nanoseconds patience);

/* Likewise with no spinning first.  */
bool dswp_bell_sleep (struct bell *bell, unsigned rings, nanoseconds patience);

/* A lock for a few dozen instructions.  It knows who holds it, so that a
   thread that a signal handler has carried off can still release it.  */
struct lock
{
  /* The holder's number plus one, or 0.  */
  atomic_uint holder;
};

void dswp_lock (struct lock *lock, unsigned thread);
void dswp_unlock (struct lock *lock);
bool dswp_lock_held_by (const struct lock *lock, unsigned thread);
