/* Starting, dismissing and leasing the team.  Workers leave when they have
   been idle for long, and when the last thread that used them ends, so that
   they never keep a process alive.  A forked child starts without any.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/team/team.h"
#include "runtime/pipeline/scheduler.h"
#include "runtime/pipeline/summons.h"
#include "runtime/system/resources.h"
#include "runtime/system/settings.h"
#include "runtime/system/wait.h"
#include "runtime/team/launch.h"
#include <signal.h>
#include <sys/param.h>

/* Workers leave after this long without work.  */
constexpr int IDLE_LIMIT = SECOND;
/* A worker that has found no work for this long is asleep.  */
constexpr int DOZE_AFTER = 250 * MICROSECOND;
/* How often a worker on the caller's CPU looks for another.  */
constexpr int MOVE_INTERVAL = MILLISECOND;
/* The longest wait for the host to create the members.  It cannot while the
   caller is inside dlopen.  */
constexpr int START_PATIENCE = 200 * MILLISECOND;
/* After failing to start, do not try again for this long.  */
constexpr int RETRY_AFTER = SECOND;
/* Ample for a loop whose need of stack is known.  */
constexpr int USUAL_STACK = 2 << 20;
/* A caller with more stack than this, or no limit, gets no workers for a
   loop whose need is unknown.  */
constexpr int LARGEST_STACK = 1 << 30;

static struct team
{
  /* Rings once, when all members exist.  */
  struct bell started;

  /* The thread that holds the lease, or 0.  It owns the rest of this group. */
  _Atomic (pthread_t) holder;
  bool has_host;
  /* Whether the host was started under the present lease.  */
  bool is_new;
  pthread_t host;
  struct launch launch;
  nanoseconds retry_time;

  /* The living threads that have used the team.  */
  atomic_uint users;
  /* Members that have taken a number, and those not asleep.  */
  atomic_uint enrolled;
  atomic_uint awake;
  /* Where the caller last was.  */
  atomic_int caller_cpu;
  atomic_bool answered;
  atomic_bool leaving;
} team;

/* Set for the threads counted in USERS.  */
static pthread_key_t user_key;
static bool has_user_key;

/* The flags and counts here are hints or stand alone, so all are relaxed
   unless they say otherwise.  */
static bool
is_leaving (void)
{
  return atomic_load_explicit (&team.leaving, memory_order_relaxed);
}

static void
send_home (void)
{
  atomic_store_explicit (&team.leaving, true, memory_order_relaxed);
  /* This releases the store to whoever hears a bell.  */
  dswp_summon (MAX_THREADS - 1);
}

static int
caller_cpu (void)
{
  return atomic_load_explicit (&team.caller_cpu, memory_order_relaxed);
}

/* The caller, and the workers that are not asleep.  */
static unsigned
running_threads (void)
{
  return 1 + atomic_load_explicit (&team.awake, memory_order_relaxed);
}

/* Leave the caller's CPU, if this worker is on it and it is past NEXT_TRY.  */
static void
step_aside (nanoseconds *next_try)
{
  const int cpu = caller_cpu ();
  if (sched_getcpu () != cpu || dswp_now () < *next_try)
    return;
  const struct detour detour = dswp_detour_plan (cpu, running_threads ());
  dswp_detour_begin (&detour);
  dswp_detour_end (&detour);
  *next_try = dswp_now () + MOVE_INTERVAL;
}

/* Wait until the bell of worker NUMBER is past RINGS.  The first worker hears
   of all work, so it can give up for the whole team.  */
static void
wait_for_work (unsigned number, unsigned rings)
{
  if (dswp_bell_wait (dswp_bell_of (number), rings, DOZE_AFTER))
    return;
  const struct detour detour
      = dswp_detour_plan (caller_cpu (), running_threads ());
  dswp_detour_begin (&detour);
  /* If it spun from here on, the caller would take it for another program.  */
  atomic_fetch_sub_explicit (&team.awake, 1, memory_order_relaxed);
  if (!dswp_bell_sleep (dswp_bell_of (number), rings,
                        number == 1 ? IDLE_LIMIT : NEVER))
    send_home ();
  atomic_fetch_add_explicit (&team.awake, 1, memory_order_relaxed);
  dswp_detour_end (&detour);
}

static void
serve (void)
{
  const unsigned number
      = atomic_fetch_add_explicit (&team.enrolled, 1, memory_order_relaxed)
        + 1;
  atomic_fetch_add_explicit (&team.awake, 1, memory_order_relaxed);
  for (nanoseconds next_move = 0;;)
    {
      const unsigned rings = dswp_bell_rings (dswp_bell_of (number));
      if (is_leaving ())
        break;
      step_aside (&next_move);
      if (!dswp_team_has_answered ())
        atomic_store_explicit (&team.answered, true, memory_order_relaxed);
      dswp_pipeline_help (number);
      wait_for_work (number, rings);
    }
  atomic_fetch_sub_explicit (&team.awake, 1, memory_order_relaxed);
}

static void
announce_start (void)
{
  dswp_bell_ring (&team.started);
}

static void
dismiss (void)
{
  if (!team.has_host)
    return;
  int cancel_state;
  send_home ();
  pthread_setcancelstate (PTHREAD_CANCEL_DISABLE, &cancel_state);
  pthread_join (team.host, nullptr);
  pthread_setcancelstate (cancel_state, nullptr);
  team.has_host = false;
}

static void
forget_user (void *unused)
{
  (void)unused;
  if (atomic_fetch_sub_explicit (&team.users, 1, memory_order_relaxed) == 1
      && dswp_team_lease ())
    {
      dismiss ();
      dswp_team_release ();
    }
}

static void
note_user (void)
{
  if (has_user_key && !pthread_getspecific (user_key)
      && pthread_setspecific (user_key, &team) == 0)
    atomic_fetch_add_explicit (&team.users, 1, memory_order_relaxed);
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
  const bool is_in_loop = dswp_team_is_ours ();
  team
      = (struct team){ .holder = is_in_loop ? pthread_self () : 0,
                       .users = has_user_key
                                && pthread_getspecific (user_key) != nullptr };
  if (is_in_loop)
    dswp_pipeline_resume_alone ();
  else
    dswp_pipeline_reset ();
}

__attribute__ ((constructor)) static void
register_hooks (void)
{
  has_user_key = pthread_key_create (&user_key, forget_user) == 0;
  pthread_atfork (before_fork, after_fork_in_parent, after_fork_in_child);
}

static void
start (size_t stack_size, bool forced)
{
  unsigned threads = dswp_threads_affordable ();
  if (forced && !dswp_settings ()->threads)
    threads = MAX (threads, 2);
  if (threads < 2 || !dswp_pipeline_reserve (threads))
    return;

  team.launch
      = (struct launch){ .member = serve,
                         .members = threads - 1,
                         .stack_size = MAX (stack_size, USUAL_STACK),
                         .use_libgomp = !dswp_environment_steers_libgomp (),
                         .detour = dswp_detour_plan (caller_cpu (), 1),
                         .started = announce_start };
  /* No member is alive, and creating the host publishes these.  */
  atomic_init (&team.enrolled, 0);
  atomic_init (&team.leaving, false);
  atomic_init (&team.started.word, 0);
  team.has_host = team.is_new = dswp_launch (&team.launch, &team.host);
}

/* Replace the workers, if there are any.  The new ones inherit the blocked
   signals, and no handler can jump out while the team is half made.  Return
   whether that worked, since a handler may fork as soon as it has.  */
static bool
restart (size_t stack_size, bool forced)
{
  static const int faults[] = { SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP };
  sigset_t asynchronous;
  sigset_t previous;
  sigfillset (&asynchronous);
  for (size_t index = 0; index < sizeof faults / sizeof *faults; index++)
    sigdelset (&asynchronous, faults[index]);

  pthread_sigmask (SIG_BLOCK, &asynchronous, &previous);
  dismiss ();
  start (stack_size, forced);
  const bool has_host = team.has_host;
  pthread_sigmask (SIG_SETMASK, &previous, nullptr);
  return has_host;
}

unsigned
dswp_team_gather (size_t stack_size, bool forced)
{
  if (stack_size > LARGEST_STACK)
    return 1;
  const int cpu = sched_getcpu ();
  if (cpu != caller_cpu ())
    atomic_store_explicit (&team.caller_cpu, cpu, memory_order_relaxed);
  if (!team.has_host || is_leaving () || stack_size > team.launch.stack_size)
    {
      /* Creating a thread is not safe in a signal handler.  */
      if (dswp_now () < team.retry_time || dswp_maybe_in_signal_handler ())
        return 1;
      if (!restart (stack_size, forced))
        {
          team.retry_time = dswp_now () + RETRY_AFTER;
          return 1;
        }
    }
  note_user ();
  return team.launch.members + 1;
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
  return pthread_equal (
      atomic_load_explicit (&team.holder, memory_order_relaxed),
      pthread_self ());
}

void
dswp_team_release (void)
{
  /* The program must not fork, or lower its limits, between the probe and
     libgomp's creating the members.  */
  if (team.is_new && team.launch.members > 1)
    dswp_bell_wait (&team.started, 0, START_PATIENCE);
  team.is_new = false;
  /* Pairs with the exchange in dswp_team_lease.  */
  atomic_store_explicit (&team.holder, 0, memory_order_release);
}

void
dswp_team_call (void)
{
  atomic_store_explicit (&team.answered, false, memory_order_relaxed);
  dswp_summon (1);
}

bool
dswp_team_has_answered (void)
{
  return atomic_load_explicit (&team.answered, memory_order_relaxed);
}

bool
dswp_team_is_crowded_out (void)
{
  return !dswp_settings ()->threads
         && dswp_machine_is_busy (running_threads ());
}
