/* The team among the program's own threads and processes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/runtime/support/compare.h"
#include "testsuite/runtime/support/scenario.h"
#include <sched.h>
#include <sys/prctl.h>
#include <unistd.h>

constexpr int CALLERS = 6;
constexpr int ENTRIES = 100;
constexpr int FORKS = 20;
constexpr int POLL_MICROSECONDS = 1000;

static pthread_t
start_thread (void *(*run) (void *), void *argument)
{
  pthread_t thread;
  EXPECT (pthread_create (&thread, nullptr, run, argument) == 0);
  return thread;
}

static void
wait_until_alone (void)
{
  while (living_threads () > 1)
    usleep (POLL_MICROSECONDS);
}

static void
expect_workers_in_child (void)
{
  const pid_t child = fork_child ();
  if (child == 0)
    exit (workers_take_part () ? EXIT_SUCCESS : EXIT_FAILURE);
  EXPECT (child_succeeds (child));
}

static void
fork_between_loops (void)
{
  emulators_lack ("new threads after a fork");
  for (int round = 0; round < 3; round++)
    {
      expect_workers_in_child ();
      EXPECT (workers_take_part ());
    }
}

static void *
enter_until_cancelled (void *unused)
{
  for (;; pthread_testcancel ())
    workers_take_part ();
  return unused;
}

static void
fork_beside_a_running_loop (void)
{
  emulators_lack ("new threads after a fork");
  const pthread_t thread = start_thread (enter_until_cancelled, nullptr);
  for (int round = 0; round < FORKS; round++)
    expect_workers_in_child ();
  pthread_cancel (thread);
  pthread_join (thread, nullptr);
}

static void *
enter_once (void *unused)
{
  EXPECT (workers_take_part ());
  return unused;
}

static void
workers_leave_with_their_last_caller (void)
{
  for (int round = 0; round < 3; round++)
    {
      pthread_join (start_thread (enter_once, nullptr), nullptr);
      wait_until_alone ();
    }
}

static void
process_ends_when_main_thread_exits (void)
{
  pthread_exit (enter_once (nullptr));
}

static void
idle_workers_leave_and_come_back (void)
{
  EXPECT (workers_take_part ());
  wait_until_alone ();
  EXPECT (workers_take_part ());
}

static void
check_affinity (const struct context *context, enum stage stage,
                const struct dswp_block *block)
{
  (void)context, (void)stage, (void)block;
  cpu_set_t own;
  cpu_set_t callers;
  EXPECT (sched_getaffinity (0, sizeof own, &own) == 0);
  EXPECT (sched_getaffinity (getpid (), sizeof callers, &callers) == 0);
  EXPECT (CPU_EQUAL (&own, &callers));
}

/* Workers avoid the caller's CPU only as they start and while they sleep.  */
static void
workers_keep_the_callers_affinity (void)
{
  const struct input input = { .trips = USUAL_TRIPS, .visit = check_affinity };
  for (int round = 0; round < 3; round++)
    {
      EXPECT (expect_exact_forced (USUAL, input).worker_runs);
      usleep (POLL_MICROSECONDS);
    }
}

static void *
enter_often (void *argument)
{
  struct sample *sample = argument;
  for (uintptr_t entry = 1; entry <= ENTRIES; entry++)
    {
      const struct conduct conduct = expect_exact (
          sample, (struct input){ .trips = 7 * entry, .range_error = entry });
      EXPECT (!conduct.declined || sample->loop.strategy != DSWP_FIXED_BLOCKS);
    }
  return nullptr;
}

static void
many_callers_share_a_loop (void)
{
  static const uintptr_t flags[]
      = { 0, LOOP_FORCED, LOOP_FIXED_BLOCKS, LOOP_FORCED | LOOP_FIXED_BLOCKS };
  for (size_t index = 0; index < LENGTH (flags); index++)
    {
      struct sample sample;
      pthread_t threads[CALLERS];
      sample_init (&sample, ADD_ON_CALLER, flags[index]);
      for (size_t caller = 0; caller < CALLERS; caller++)
        threads[caller] = start_thread (enter_often, &sample);
      for (size_t caller = 0; caller < CALLERS; caller++)
        pthread_join (threads[caller], nullptr);
    }
}

static void
enter_from_stage (const struct context *context, enum stage stage,
                  const struct dswp_block *block)
{
  (void)context, (void)block;
  if (stage != STORE)
    return;
  const struct input input = { .trips = 2 * PINNED_BLOCK + 1 };
  struct sample pinned;
  sample_init (&pinned, USUAL, LOOP_FIXED_BLOCKS);
  EXPECT (!expect_exact (&pinned, input).declined && pinned.gate == 0);
  EXPECT (expect_exact_forced (USUAL, input).declined);
}

static void
stage_enters_another_loop (void)
{
  EXPECT (
      expect_exact_forced (USUAL, (struct input){ .trips = USUAL_TRIPS,
                                                  .visit = enter_from_stage })
          .worker_runs);
}

static void
check_privileges (const struct context *, enum stage,
                  const struct dswp_block *)
{
  EXPECT (prctl (PR_GET_NO_NEW_PRIVS, 0, 0, 0, 0) == 1);
}

static pthread_barrier_t turns;

static void *
enter_restricted (void *unused)
{
  EXPECT (prctl (PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0);
  pthread_barrier_wait (&turns);
  pthread_barrier_wait (&turns);
  const struct input input
      = { .trips = USUAL_TRIPS, .visit = check_privileges };
  EXPECT (expect_exact_forced (USUAL, input).worker_runs);
  return unused;
}

/* Another thread starts the team after this one has restricted itself.  */
static void
workers_have_their_callers_privileges (void)
{
  pthread_barrier_init (&turns, nullptr, 2);
  const pthread_t thread = start_thread (enter_restricted, nullptr);
  pthread_barrier_wait (&turns);
  EXPECT (workers_take_part ());
  pthread_barrier_wait (&turns);
  pthread_join (thread, nullptr);
}

/* The kernel grants this only to a process with one thread.  */
static void
no_worker_outlasts_a_restriction (void)
{
  emulators_lack ("a process with one thread");
  for (int round = 0; round < ENTRIES; round++)
    EXPECT (workers_take_part () && unshare (CLONE_THREAD) == 0);
}

static const char *const one_team[] = { "DSWP_THREADS=3", nullptr };

const struct scenario scenarios[] = {
  SCENARIO (fork_between_loops, with_workers),
  SCENARIO (fork_beside_a_running_loop, with_workers),
  SCENARIO (workers_leave_with_their_last_caller, with_workers),
  SCENARIO (process_ends_when_main_thread_exits, with_workers),
  SCENARIO (idle_workers_leave_and_come_back, one_team),
  SCENARIO (workers_keep_the_callers_affinity, with_workers),
  SCENARIO (many_callers_share_a_loop, with_any_team),
  SCENARIO (stage_enters_another_loop, with_workers),
  SCENARIO (workers_have_their_callers_privileges, with_workers),
  SCENARIO (no_worker_outlasts_a_restriction, with_workers),
  { 0 },
};
