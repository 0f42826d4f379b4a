/* Events and locks, on futexes.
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

/* The parts of an event's word.  */
constexpr int SLEEPERS = 1;
constexpr int ONE_COUNT = 2;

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
dswp_event_count (const struct event *event)
{
  /* Pairs with the increment in dswp_event_notify.  */
  return atomic_load_explicit (&event->word, memory_order_acquire) & ~SLEEPERS;
}

void
dswp_event_notify (struct event *event)
{
  /* Pairs with the load in dswp_event_count.  */
  if (atomic_fetch_add_explicit (&event->word, ONE_COUNT, memory_order_release)
      & SLEEPERS)
    {
      /* Relaxed: only the order of changes to this one word matters.  */
      atomic_fetch_and_explicit (&event->word, ~SLEEPERS,
                                 memory_order_relaxed);
      syscall (SYS_futex, &event->word, FUTEX_WAKE_PRIVATE, INT_MAX);
    }
}

/* Spin for a round.  Return whether EVENT went past COUNT.  */
static bool
spin_on (const struct event *event, unsigned count)
{
  for (int spin = 0; spin < SPINS_PER_ROUND; spin++)
    {
      if (dswp_event_count (event) != count)
        return true;
      relax ();
    }
  return false;
}

bool
dswp_event_sleep (struct event *event, unsigned count, nanoseconds patience)
{
  const nanoseconds start = dswp_now ();
  while (dswp_event_count (event) == count)
    {
      const nanoseconds left = patience - (dswp_now () - start);
      if (left <= 0)
        return false;
      /* Relaxed, as in dswp_event_notify.  The kernel compares it again.  */
      atomic_fetch_or_explicit (&event->word, SLEEPERS, memory_order_relaxed);
      syscall (SYS_futex, &event->word, FUTEX_WAIT_PRIVATE, count | SLEEPERS,
               &(struct timespec){ left / SECOND, left % SECOND });
    }
  return true;
}

bool
dswp_event_wait (struct event *event, unsigned count, nanoseconds patience)
{
  const nanoseconds start = dswp_now ();
  while (!spin_on (event, count))
    {
      const nanoseconds waited = dswp_now () - start;
      if (waited >= MIN (patience, SLEEP_AFTER))
        return dswp_event_sleep (event, count, patience - waited);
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
      for (unsigned spin = 1; load_relaxed (&lock->holder); spin++)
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
  return load_relaxed (&lock->holder) == thread + 1;
}
