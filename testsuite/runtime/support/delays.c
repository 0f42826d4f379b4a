/* Random delays at every hand-off in the runtime, put in by the linker's
   --wrap.  They add no synchronization that could hide a race.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "runtime/pipeline/scheduler.h"
#include "runtime/team/team.h"
#include "testsuite/runtime/support/expect.h"
#include <sched.h>
#include <unistd.h>

/* One hand-off in so many naps, yields or spins.  */
constexpr int NAP_ODDS = 2048;
constexpr int YIELD_ODDS = 128;
constexpr int SPIN_ODDS = 4;
/* A nap may outlast the spinning of those who wait.  */
constexpr int LONGEST_NAP_MICROSECONDS = 400;
constexpr int LONGEST_SPIN = 200;

static void
delay (void)
{
  static thread_local uint64_t seed;
  if (seed == 0)
    seed = mix_bits (gettid ());
  if (choose (&seed, NAP_ODDS) == 0)
    usleep (choose (&seed, LONGEST_NAP_MICROSECONDS));
  else if (choose (&seed, YIELD_ODDS) == 0)
    sched_yield ();
  else if (choose (&seed, SPIN_ODDS) == 0)
    for (uint64_t left = choose (&seed, LONGEST_SPIN); left; left--)
      __asm__ volatile ("");
}

/* Wrap the function NAME in delays.  local.mk lists each for the linker.  */
#define DELAY_PROCEDURE(name, parameters, arguments)                          \
  typeof (name) __real_##name, __wrap_##name;                                 \
  void __wrap_##name parameters                                               \
  {                                                                           \
    delay ();                                                                 \
    __real_##name arguments;                                                  \
    delay ();                                                                 \
  }

#define DELAY_FUNCTION(type, name, parameters, arguments)                     \
  typeof (name) __real_##name, __wrap_##name;                                 \
  type __wrap_##name parameters                                               \
  {                                                                           \
    delay ();                                                                 \
    const type result = __real_##name arguments;                              \
    delay ();                                                                 \
    return result;                                                            \
  }

/* clang-format off */
DELAY_PROCEDURE (dswp_lock, (struct lock *lock, unsigned thread),
                 (lock, thread))
DELAY_PROCEDURE (dswp_unlock, (struct lock *lock), (lock))
DELAY_PROCEDURE (dswp_event_notify, (struct event *event), (event))
DELAY_PROCEDURE (dswp_team_release, (void), ())
DELAY_FUNCTION (bool, dswp_team_lease, (void), ())
DELAY_FUNCTION (bool, dswp_event_wait,
                (struct event *event, unsigned count, nanoseconds patience),
                (event, count, patience))
DELAY_FUNCTION (enum dswp_outcome, dswp_block_run,
                (const struct job *job, unsigned stage, struct buffer *buffer,
                 unsigned thread),
                (job, stage, buffer, thread))
/* clang-format on */
