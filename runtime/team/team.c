/* Starting, dismissing and leasing the team.  Workers leave when they have
   been idle for long, and when the last thread that used them ends, so that
   they never keep a process alive.  A forked child starts without any.

   Callers create and join every worker, so that only they call the program's
   malloc, and so that a worker has the privileges of the thread that it
   serves.

   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/team/team.h"
#include "runtime/pipeline/scheduler.h"
#include "runtime/system/process.h"
#include "runtime/team/worker.h"
#include <signal.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <unistd.h>

/* Workers leave after this long without work.  */
constexpr int IDLE_LIMIT = SECOND;
/* A worker that has found no work for this long is asleep.  */
constexpr int DOZE_AFTER = 250 * MICROSECOND;
/* How often a worker on the caller's CPU looks for another.  */
constexpr int MOVE_INTERVAL = MILLISECOND;
/* The longest wait for another thread to end its loop, before a filter.  */
constexpr int LEASE_PATIENCE = SECOND;
/* After failing to start, do not try again for this long.  */
constexpr int RETRY_AFTER = SECOND;
/* Ample for a loop whose need of stack is known.  */
constexpr int USUAL_STACK = 2 << 20;
/* A caller with more stack than this, or no limit, gets no workers for a
   loop whose need is unknown.  */
constexpr int LARGEST_STACK = 1 << 30;

static struct team
{
  /* The thread that holds the lease, or 0.  It owns the rest of this group. */
  _Atomic (pthread_t) holder;
  /* The workers that have not been joined, and how many there may be.  */
  unsigned size;
  unsigned largest_size;
  size_t stack_size;
  /* The thread that created the first.  */
  pid_t founder;
  /* Whether the process has a limit on its address space.  */
  bool is_cramped;
  nanoseconds retry_time;

  /* From here on are hints, or flags that stand alone; all are relaxed.

     The living threads that have used the team.  */
  atomic_uint users;
  /* The workers that are not asleep.  */
  atomic_uint awake;
  /* Where the caller last was.  */
  atomic_int caller_cpu;
  atomic_bool answered;
  atomic_bool leaving;
} team;

/* By number, less one.  */
static struct worker workers[MAX_THREADS - 1];

/* A flag that is set while there are workers, on a page that the kernel clears
   in a child.  _Fork and clone run no handlers.  */
static bool *is_same_process;

/* Whether threads of the program may differ in their privileges.  */
static atomic_bool has_restricted_thread;

/* Set for the threads counted in USERS.  */
static pthread_key_t user_key;
static bool has_user_key;

static void
send_home (void)
{
  store_relaxed (&team.leaving, true);
  /* This releases the store to whoever sees an event.  */
  dswp_wake_workers (MAX_THREADS - 1);
}

/* The caller, and the workers that are not asleep.  */
static unsigned
running_threads (void)
{
  return 1 + load_relaxed (&team.awake);
}

static struct detour
plan_detour (void)
{
  return dswp_detour_plan (load_relaxed (&team.caller_cpu),
                           running_threads ());
}

/* Leave the caller's CPU, if this worker is on it and it is past NEXT_TRY.  */
static void
step_aside (nanoseconds *next_try)
{
  if (sched_getcpu () != load_relaxed (&team.caller_cpu)
      || dswp_now () < *next_try)
    return;
  const struct detour detour = plan_detour ();
  dswp_detour_begin (&detour);
  dswp_detour_end (&detour);
  *next_try = dswp_now () + MOVE_INTERVAL;
}

/* Wait until the event of worker NUMBER is past COUNT.  The first worker hears
   of all work, so it can give up for the whole team.  */
static void
wait_for_work (unsigned number, unsigned count)
{
  if (dswp_event_wait (dswp_work_event (number), count, DOZE_AFTER))
    return;
  const struct detour detour = plan_detour ();
  dswp_detour_begin (&detour);
  /* If it spun from here on, the caller would take it for another program.  */
  add_relaxed (&team.awake, -1);
  if (!dswp_event_sleep (dswp_work_event (number), count,
                         number == 1 ? IDLE_LIMIT : NEVER))
    send_home ();
  add_relaxed (&team.awake, 1);
  dswp_detour_end (&detour);
}

static void
serve (struct worker *self)
{
  const unsigned number = self - workers + 1;
  add_relaxed (&team.awake, 1);
  for (nanoseconds next_move = 0;;)
    {
      const unsigned count = dswp_event_count (dswp_work_event (number));
      if (load_relaxed (&team.leaving))
        break;
      step_aside (&next_move);
      if (!dswp_team_has_answered ())
        store_relaxed (&team.answered, true);
      dswp_pipeline_help (number);
      wait_for_work (number, count);
    }
  add_relaxed (&team.awake, -1);
}

/* Forget the workers, which were left in the parent, and all but this thread
   among the users.  */
static void
reset_in_child (void)
{
  team
      = (struct team){ .holder = dswp_team_is_ours () ? pthread_self () : 0,
                       .users = has_user_key
                                && pthread_getspecific (user_key) != nullptr };
}

/* The workers' stacks stay, since glibc still has the threads in its lists. */
static void
notice_raw_fork (void)
{
  if (!team.size || *is_same_process)
    return;
  reset_in_child ();
  dswp_pipeline_reset ();
}

/* End the workers.  If THOROUGHLY, see that the kernel has no trace of any. */
static void
dismiss (bool thoroughly)
{
  notice_raw_fork ();
  if (!team.size)
    return;
  int cancel_state;
  send_home ();
  pthread_setcancelstate (PTHREAD_CANCEL_DISABLE, &cancel_state);
  for (unsigned index = 0; index < team.size; index++)
    dswp_worker_join (&workers[index]);
  for (unsigned index = 0; thoroughly && index < team.size; index++)
    dswp_worker_outlive (&workers[index]);
  pthread_setcancelstate (cancel_state, nullptr);
  team.size = 0;
}

static void
forget_user (void *)
{
  if (add_relaxed (&team.users, -1) == 1 && dswp_team_lease ())
    {
      dismiss (false);
      dswp_team_release ();
    }
}

/* A thread that forks while it holds the lease is in a signal handler, and may
   return to its loop in both processes.  */
static void
before_fork (void)
{
  if (dswp_team_is_ours ())
    dswp_pipeline_pause ();
}

static void
after_fork_in_parent (void)
{
  if (dswp_team_is_ours ())
    dswp_pipeline_resume ();
}

static void
after_fork_in_child (void)
{
  /* Under another thread's lease they may have been half freed.  */
  if (!load_relaxed (&team.holder) && !dswp_is_filtered ())
    for (unsigned index = 0; index < team.size; index++)
      dswp_room_free (&workers[index].stack);
  reset_in_child ();
  if (dswp_team_is_ours ())
    dswp_pipeline_resume_alone ();
  else
    dswp_pipeline_reset ();
}

[[gnu::constructor]] static void
register_hooks (void)
{
  has_user_key = pthread_key_create (&user_key, forget_user) == 0;
  pthread_atfork (before_fork, after_fork_in_parent, after_fork_in_child);
}

/* Decide how many workers with STACK_SIZE a new team may have.  */
static void
plan_team (size_t stack_size, bool is_forced)
{
  team.largest_size = 0;
  dswp_look_for_filter ();
  if (!is_same_process && !dswp_is_filtered ())
    is_same_process = dswp_map (1);
  if (!is_same_process || dswp_is_filtered ())
    return;
  madvise (is_same_process, 1, MADV_WIPEONFORK);
  *is_same_process = true;
  unsigned threads = dswp_threads_affordable ();
  if (is_forced && !dswp_settings ()->threads)
    threads = MAX (threads, 2);
  const size_t share = dswp_memory_share ();
  team.stack_size = MAX (stack_size, USUAL_STACK);
  threads = MIN (threads, share / (team.stack_size + BYTES_PER_THREAD));
  if (threads > 1 && dswp_pipeline_reserve (threads))
    team.largest_size = threads - 1;
  team.is_cramped = share != SIZE_MAX;
  team.founder = gettid ();
  /* No worker is alive, and creating one publishes this.  */
  atomic_init (&team.leaving, false);
}

/* Create workers until there are SIZE, or no more can be.  */
static void
grow (unsigned size)
{
  const struct detour detour = plan_detour ();
  while (team.size < MIN (size, team.largest_size))
    {
      workers[team.size].run = serve;
      workers[team.size].detour = detour;
      if (dswp_worker_start (&workers[team.size], team.stack_size))
        team.size++;
      else
        team.largest_size = team.size;
    }
}

/* Whether the workers that exist can serve this thread, with STACK_SIZE.  */
static bool
is_fit (size_t stack_size)
{
  return team.size && !load_relaxed (&team.leaving)
         && stack_size <= team.stack_size
         && (!load_relaxed (&has_restricted_thread)
             || team.founder == gettid ());
}

/* Make the team one of SIZE, with STACK_SIZE.  The new workers inherit the
   blocked signals, and no handler can jump out while the team is half made. */
static void
rebuild (unsigned size, size_t stack_size, bool is_forced)
{
  static const int faults[] = { SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP };
  sigset_t asynchronous, previous;
  sigfillset (&asynchronous);
  for (size_t index = 0; index < sizeof faults / sizeof *faults; index++)
    sigdelset (&asynchronous, faults[index]);

  pthread_sigmask (SIG_BLOCK, &asynchronous, &previous);
  if (!is_fit (stack_size))
    {
      dismiss (false);
      plan_team (stack_size, is_forced);
    }
  if (team.largest_size)
    grow (size);
  if (!team.size)
    team.retry_time = dswp_now () + RETRY_AFTER;
  pthread_sigmask (SIG_SETMASK, &previous, nullptr);
}

unsigned
dswp_team_gather (const struct dswp_loop *loop, unsigned wanted)
{
  if (dswp_is_filtered ())
    return 1;
  const size_t stack_size
      = loop->has_deep_stack ? dswp_caller_stack_size () : 0;
  if (stack_size > LARGEST_STACK)
    return 1;
  const int cpu = sched_getcpu ();
  notice_raw_fork ();
  if (cpu != load_relaxed (&team.caller_cpu))
    store_relaxed (&team.caller_cpu, cpu);
  /* Creating a thread is not safe in a signal handler.  */
  if ((!is_fit (stack_size) || team.size < MIN (wanted - 1, team.largest_size))
      && dswp_now () >= team.retry_time && !dswp_maybe_in_signal_handler ())
    rebuild (wanted - 1, stack_size, loop->is_forced);
  /* A worker that allocates gets an arena of 64 MiB from glibc.  */
  if (!is_fit (stack_size) || (loop->libc.allocates && team.is_cramped))
    return 1;
  if (has_user_key && !pthread_getspecific (user_key)
      && pthread_setspecific (user_key, &team) == 0)
    add_relaxed (&team.users, 1);
  return MIN (team.size + 1, wanted);
}

bool
dswp_team_disband (void)
{
  store_relaxed (&has_restricted_thread, true);
  bool has_lease = dswp_team_lease ();
  /* A filter may be for all threads.  The holder has seen it counted by its
     next job, and goes on alone.  */
  if (!has_lease && dswp_is_filtered () && !dswp_team_is_ours ())
    for (const nanoseconds deadline = dswp_now () + LEASE_PATIENCE;
         !(has_lease = dswp_team_lease ()) && dswp_now () < deadline;
         sched_yield ())
      send_home ();
  if (has_lease)
    {
      dismiss (true);
      dswp_pipeline_free ();
    }
  return has_lease;
}

bool
dswp_team_lease (void)
{
  pthread_t nobody = 0;
  /* Pairs with the store in dswp_team_release.  */
  return atomic_compare_exchange_strong_explicit (
      &team.holder, &nobody, pthread_self (), memory_order_acquire,
      memory_order_relaxed);
}

bool
dswp_team_is_ours (void)
{
  return pthread_equal (load_relaxed (&team.holder), pthread_self ());
}

void
dswp_team_release (void)
{
  /* Pairs with the exchange in dswp_team_lease.  */
  atomic_store_explicit (&team.holder, 0, memory_order_release);
}

void
dswp_team_call (void)
{
  store_relaxed (&team.answered, false);
  dswp_wake_workers (1);
}

bool
dswp_team_has_answered (void)
{
  return load_relaxed (&team.answered);
}

bool
dswp_team_is_crowded_out (void)
{
  return !dswp_settings ()->threads
         && dswp_machine_is_busy (running_threads ());
}
