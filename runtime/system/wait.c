/* Bells and locks, on futexes.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/system/wait.h"
#include <limits.h>
#include <linux/futex.h>
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

enum
{
  /* Spins between two looks at the clock or offers to yield.  */
  SPINS_PER_ROUND = 128,
  /* After this long a spinning thread lets others have its CPU.  */
  YIELD_AFTER = 20 * MICROSECOND,
  /* After this long it sleeps.  Waking takes some 50 microseconds.  */
  SLEEP_AFTER = 200 * MICROSECOND
};

static void
relax (void)
{
#if defined __x86_64__ || defined __i386__
  __builtin_ia32_pause ();
#endif
}

unsigned
dswp_bell_rings (const struct bell *bell)
{
  /* Pairs with the increment in dswp_bell_ring.  */
  return atomic_load_explicit (&bell->rings, memory_order_acquire);
}

void
dswp_bell_ring (struct bell *bell)
{
  /* Sequentially consistent, with the store and load in sleep_on: either the
     sleeper sees this ring, or this sees the sleeper.  */
  atomic_fetch_add (&bell->rings, 1);
  if (atomic_load (&bell->has_sleepers)
      && atomic_exchange (&bell->has_sleepers, false))
    syscall (SYS_futex, &bell->rings, FUTEX_WAKE_PRIVATE, INT_MAX);
}

/* Spin for a round.  Return whether BELL went past RINGS.  */
static bool
spin_on (const struct bell *bell, unsigned rings)
{
  for (int spin = 0; spin < SPINS_PER_ROUND; spin++)
    {
      if (dswp_bell_rings (bell) != rings)
        return true;
      relax ();
    }
  return false;
}

/* Sleep for at most LONGEST, unless BELL is past RINGS.  */
static void
sleep_on (struct bell *bell, unsigned rings, nanoseconds longest)
{
  const struct timespec timeout = { longest / SECOND, longest % SECOND };
  atomic_store (&bell->has_sleepers, true);
  if (atomic_load (&bell->rings) == rings)
    syscall (SYS_futex, &bell->rings, FUTEX_WAIT_PRIVATE, rings, &timeout);
}

bool
dswp_bell_wait (struct bell *bell, unsigned rings, nanoseconds patience)
{
  const nanoseconds start = dswp_now ();
  while (!spin_on (bell, rings))
    {
      const nanoseconds waited = dswp_now () - start;
      if (waited >= patience)
        return false;
      if (waited >= SLEEP_AFTER)
        sleep_on (bell, rings, patience - waited);
      else if (waited >= YIELD_AFTER)
        sched_yield ();
    }
  return true;
}

void
dswp_lock (struct lock *lock, unsigned thread)
{
  for (;;)
    {
      unsigned nobody = 0;
      /* Pairs with the store in dswp_unlock.  */
      if (atomic_compare_exchange_weak_explicit (
              &lock->holder, &nobody, thread + 1, memory_order_acquire,
              memory_order_relaxed))
        return;
      for (unsigned spin = 1;
           atomic_load_explicit (&lock->holder, memory_order_relaxed); spin++)
        if (spin % SPINS_PER_ROUND == 0)
          sched_yield ();
        else
          relax ();
    }
}

void
dswp_unlock (struct lock *lock)
{
  atomic_store_explicit (&lock->holder, 0, memory_order_release);
}

bool
dswp_lock_held_by (const struct lock *lock, unsigned thread)
{
  /* Only THREAD itself asks, and only it stores this value.  */
  return atomic_load_explicit (&lock->holder, memory_order_relaxed)
         == thread + 1;
}
