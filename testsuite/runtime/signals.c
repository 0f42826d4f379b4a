/* Signal handlers that interrupt a pipeline, to return, enter, jump or fork.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/runtime/support/compare.h"
#include "testsuite/runtime/support/scenario.h"
#include <errno.h>
#include <setjmp.h>
#include <signal.h>
#include <unistd.h>

constexpr int JUMPS = 200;
constexpr int FORKS = 60;
constexpr int LONGEST_FUSE_MICROSECONDS = 300;
constexpr int NAP_MICROSECONDS = 100;

static sigjmp_buf landing;
static volatile sig_atomic_t handled;
static volatile sig_atomic_t child;

static void
handle_with (void (*handler) (int))
{
  const struct sigaction action = { .sa_handler = handler };
  EXPECT (sigaction (SIGUSR1, &action, nullptr) == 0);
}

/* Have SIGUSR1 sent to the process in a random few microseconds.  */
static void
light_fuse (void)
{
  static uint64_t seed;
  static timer_t timer;
  struct sigevent event
      = { .sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGUSR1 };
  if (seed == 0)
    EXPECT (timer_create (CLOCK_MONOTONIC, &event, &timer) == 0);
  const struct itimerspec fuse
      = { .it_value.tv_nsec
          = 1 + choose (&seed, LONGEST_FUSE_MICROSECONDS * 1000L) };
  EXPECT (timer_settime (timer, 0, &fuse, nullptr) == 0);
}

static void
check_mask (const struct context *context, enum stage stage,
            const struct dswp_block *block)
{
  (void)stage, (void)block;
  sigset_t blocked;
  pthread_sigmask (SIG_BLOCK, nullptr, &blocked);
  EXPECT (sigismember (&blocked, SIGINT) == is_on_worker (context));
  EXPECT (!sigismember (&blocked, SIGSEGV));
}

static void
only_workers_block_signals (void)
{
  EXPECT (expect_exact_forced (USUAL, (struct input){ .trips = USUAL_TRIPS,
                                                      .visit = check_mask })
              .worker_runs);
}

static void
raise_in_add (const struct context *context, enum stage stage,
              const struct dswp_block *block)
{
  (void)context;
  if (stage == ADD && block->first == 0)
    raise (SIGUSR1);
}

static void
enter_loop (int number)
{
  (void)number;
  EXPECT (!workers_take_part ());
  handled++;
}

static void
handler_enters_a_loop (void)
{
  handle_with (enter_loop);
  raise (SIGUSR1);
  EXPECT (living_threads () == 1);
  expect_exact_forced (ADD_ON_CALLER, (struct input){ .trips = USUAL_TRIPS,
                                                      .visit = raise_in_add });
  EXPECT (handled == 2);
}

static void
jump (int number)
{
  (void)number;
  siglongjmp (landing, 1);
}

/* Whether the frame of the loop that is being left still stands.  */
static atomic_bool frame_is_alive;

static void
linger (const struct context *context, enum stage stage,
        const struct dswp_block *block)
{
  if (stage == WEIGH && is_on_worker (context))
    usleep (NAP_MICROSECONDS);
  EXPECT (frame_is_alive);
  (void)block;
}

[[noreturn]] static void
loop_for_ever (struct sample *sample)
{
  static uint64_t cells[USUAL_TRIPS];
  for (;;)
    {
      struct context context
          = { .sample = sample,
              .input = { .trips = USUAL_TRIPS, .visit = linger },
              .caller = pthread_self (),
              .cells = cells };
      DSWP_run_2 (&sample->loop, &context, USUAL_TRIPS, &sample->gate);
    }
}

static void
jump_out_once (struct sample *sample)
{
  frame_is_alive = true;
  if (sigsetjmp (landing, true) == 0)
    {
      light_fuse ();
      loop_for_ever (sample);
    }
  frame_is_alive = false;
  usleep (2 * NAP_MICROSECONDS);
}

static void
handler_jumps_out (void)
{
  struct sample sample;
  sample_init (&sample, USUAL, LOOP_FORCED);
  handle_with (jump);
  for (int round = 0; round < JUMPS; round++)
    jump_out_once (&sample);
  EXPECT (workers_take_part ());
}

static void
fork_and_return (int number)
{
  (void)number;
  const int error = errno;
  child = fork_child ();
  handled = true;
  errno = error;
}

/* Both processes go on with the loop that was interrupted.  */
static void
handler_forks (void)
{
  emulators_lack ("new threads after a fork");
  static uint64_t cells[USUAL_TRIPS];
  struct sample sample;
  sample_init (&sample, STOPPING, LOOP_FORCED);
  const struct context start
      = { .sample = &sample,
          .input
          = { .trips = USUAL_TRIPS, .conflict_period = USUAL_TRIPS / 3 },
          .caller = pthread_self (),
          .cells = cells };
  struct context original = start;
  sample_run_original (&original);
  EXPECT (workers_take_part ());
  handle_with (fork_and_return);
  for (int round = 0; round < FORKS; round++)
    {
      handled = false;
      for (light_fuse (); !handled;)
        {
          struct context context = start;
          EXPECT (
              DSWP_run_2 (&sample.loop, &context, USUAL_TRIPS, &sample.gate)
              == COUNTED_EXIT);
          EXPECT (context.key == original.key && context.sum == original.sum);
        }
      if (child == 0)
        exit (workers_take_part () ? EXIT_SUCCESS : EXIT_FAILURE);
      EXPECT (child_succeeds (child));
    }
}

static void
expect_no_workers (int)
{
  EXPECT (!workers_take_part ());
}

/* One leaves no trace in the signal mask, and the other none in the action. */
static void
unmasked_handlers_start_no_threads (void)
{
  static const unsigned flags[] = { SA_NODEFER, SA_RESETHAND };
  for (size_t index = 0; index < LENGTH (flags); index++)
    {
      const struct sigaction action
          = { .sa_handler = expect_no_workers, .sa_flags = flags[index] };
      EXPECT (sigaction (SIGUSR1, &action, nullptr) == 0);
      EXPECT (raise (SIGUSR1) == 0);
    }
  EXPECT (workers_take_part ());
}

const struct scenario scenarios[] = {
  SCENARIO (unmasked_handlers_start_no_threads, with_workers),
  SCENARIO (only_workers_block_signals, with_workers),
  SCENARIO (handler_enters_a_loop, with_workers),
  SCENARIO (handler_jumps_out, with_workers),
  SCENARIO (handler_forks, with_workers),
  { 0 },
};
