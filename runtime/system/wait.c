/* Bells and locks, on futexes.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/system/wait.h"
#include <limits.h>
#include <linux/futex.h>
#include <sched.h>
#include <sys/param.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Spins between two looks at the clock or offers to yield.  */
constexpr int SPINS_PER_ROUND = 128;
/* After this long a spinning thread lets others have its CPU.  */
constexpr int YIELD_AFTER = 20 * MICROSECOND;
/* After this long it sleeps.  Waking takes some 50 microseconds.  */
constexpr int SLEEP_AFTER = 200 * MICROSECOND;

/* The parts of a bell's word.  */
constexpr int SLEEPERS = 1;
constexpr int ONE_RING = 2;

static void
relax (void)
{
#if defined __x86_64__ || defined __i386__
  __builtin_ia32_pause ();
#elif defined __aarch64__
  __asm__ volatile ("isb");
#endif
}

unsigned
dswp_bell_rings (const struct bell *bell)
{
  /* Pairs with the increment in dswp_bell_ring.  */
  return atomic_load_explicit (&bell->word, memory_order_acquire) & ~SLEEPERS;
}

void
dswp_bell_ring (struct bell *bell)
{
  /* Pairs with the load in dswp_bell_rings.  */
  if (atomic_fetch_add_explicit (&bell->word, ONE_RING, memory_order_release)
      & SLEEPERS)
    {
      /* Relaxed: only the order of changes to this one word matters.  */
      atomic_fetch_and_explicit (&bell->word, ~SLEEPERS, memory_order_relaxed);
      syscall (SYS_futex, &bell->word, FUTEX_WAKE_PRIVATE, INT_MAX);
    }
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
  /* Relaxed, as in dswp_bell_ring.  The kernel compares the word again.  */
  atomic_fetch_or_explicit (&bell->word, SLEEPERS, memory_order_relaxed);
  syscall (SYS_futex, &bell->word, FUTEX_WAIT_PRIVATE, rings | SLEEPERS,
           &timeout);
}

bool
dswp_bell_sleep (struct bell *bell, unsigned rings, nanoseconds patience)
{
  const nanoseconds start = dswp_now ();
  while (dswp_bell_rings (bell) == rings)
    {
      const nanoseconds waited = dswp_now () - start;
      if (waited >= patience)
        return false;
      sleep_on (bell, rings, patience - waited);
    }
  return true;
}

bool
dswp_bell_wait (struct bell *bell, unsigned rings, nanoseconds patience)
{
  const nanoseconds start = dswp_now ();
  while (!spin_on (bell, rings))
    {
      const nanoseconds waited = dswp_now () - start;
      if (waited >= MIN (patience, SLEEP_AFTER))
        return dswp_bell_sleep (bell, rings, patience - waited);
      if (waited >= YIELD_AFTER)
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
  /* Pairs with the exchange in dswp_lock.  */
  atomic_store_explicit (&lock->holder, 0, memory_order_release);
}

bool
dswp_lock_held_by (const struct lock *lock, unsigned thread)
{
  /* Only THREAD itself asks, and only it stores this value.  */
  return atomic_load_explicit (&lock->holder, memory_order_relaxed)
         == thread + 1;
}
