/* How threads wait for each other: spin briefly, then sleep.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/system/atomics.h"
#include "runtime/system/clock.h"

constexpr int CACHE_LINE = 64;

/* An event count.  Read the count, test the condition, and then wait with the
   value read: a notification in between is not lost.  */
struct event
{
  /* Twice the count, plus one if somebody may be asleep.  The mark is part of
     the futex word so that nobody can fall asleep after it is taken off.  */
  alignas (CACHE_LINE) atomic_uint word;
};

unsigned dswp_event_count (const struct event *event);

/* Wake everybody who waits for EVENT.  */
void dswp_event_notify (struct event *event);

/* Wait until EVENT is notified after COUNT was read.  Return false if that has
   not happened after PATIENCE.  */
bool dswp_event_wait (struct event *event, unsigned count,
                      nanoseconds patience);

/* Likewise with no spinning first.  */
bool dswp_event_sleep (struct event *event, unsigned count,
                       nanoseconds patience);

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
