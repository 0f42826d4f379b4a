/* Limits on threads, memory, stack and CPUs.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/runtime/support/compare.h"
#include "testsuite/runtime/support/scenario.h"
#include <dlfcn.h>
#include <errno.h>
#include <sched.h>
#include <sys/resource.h>

constexpr int MEBIBYTE = 1 << 20;
/* More than workers have unless a loop asks for it.  */
constexpr int DEEP_FRAME = 24 * MEBIBYTE;
constexpr int FRAME_STRIDE = 1024;
/* Too much to give to every worker.  */
constexpr int VAST_STACK = 1536 * MEBIBYTE;

/* How many more threads can be created.  The system's own limit would count
   the user's other processes, and does not bind root.  */
static atomic_int spare_threads = INT32_MAX;

static int
create_if_spare (pthread_t *thread, const pthread_attr_t *attributes,
                 void *(*run) (void *), void *argument)
{
  typeof (pthread_create) *create;
  *(void **)&create = dlsym (RTLD_NEXT, "pthread_create");
  return spare_threads-- > 0 ? create (thread, attributes, run, argument)
                             : EAGAIN;
}

typeof (pthread_create) pthread_create
    __attribute__ ((alias ("create_if_spare")));

static void
threads_run_out (void)
{
  const int spare = number_in ("SPARE");
  spare_threads = spare;
  EXPECT (workers_take_part () == (spare > 0));
}

static const char *const thread_limits[]
    = { "DSWP_THREADS=2;SPARE=0", "DSWP_THREADS=8;SPARE=0",
        "DSWP_THREADS=8;SPARE=1", "DSWP_THREADS=8;SPARE=4", nullptr };

static void
set_limit (int resource, rlim_t value)
{
  emulators_lack ("limits on memory");
  struct rlimit limit;
  EXPECT (getrlimit (resource, &limit) == 0);
  limit.rlim_cur = value < limit.rlim_max ? value : limit.rlim_max;
  EXPECT (setrlimit (resource, &limit) == 0);
}

/* From too little for one block, through too little for the stacks, to ample.
 */
static void
memory_runs_out (void)
{
  /* The test's own heap must exist before the limit does.  */
  void *volatile heap = malloc (1);
  free (heap);
  for (rlim_t limit = 1; limit < 256; limit += 1 + limit / 4)
    {
      const pid_t child = fork_child ();
      if (child == 0)
        {
          set_limit (RLIMIT_AS, limit * MEBIBYTE);
          EXPECT (!workers_take_part () || limit > 1);
          exit (EXIT_SUCCESS);
        }
      EXPECT (child_succeeds (child));
    }
}

static void
modest_memory_limit_starts_no_workers (void)
{
  set_limit (RLIMIT_AS, 256L * MEBIBYTE);
  struct sample sample;
  sample_init (&sample, USUAL, LOOP_EXACT_TRIPS);
  expect_exact (&sample, (struct input){ .trips = LONG_TRIPS });
  EXPECT (living_threads () == 1);
}

static void
ample_memory_limit_starts_some_workers (void)
{
  set_limit (RLIMIT_AS, 4096L * MEBIBYTE);
  EXPECT (workers_take_part () && living_threads () <= 4);
}

static void
one_cpu_starts_no_workers (void)
{
  cpu_set_t mask;
  CPU_ZERO (&mask);
  CPU_SET (sched_getcpu (), &mask);
  EXPECT (sched_setaffinity (0, sizeof mask, &mask) == 0);
  struct sample sample;
  sample_init (&sample, USUAL, LOOP_EXACT_TRIPS);
  EXPECT (
      expect_exact (&sample, (struct input){ .trips = LONG_TRIPS }).declined);
  EXPECT (workers_take_part ());
}

static void
use_deep_stack (const struct context *context, enum stage stage,
                const struct dswp_block *block)
{
  (void)context, (void)stage, (void)block;
  volatile char frame[DEEP_FRAME];
  for (size_t depth = sizeof frame; depth; depth -= FRAME_STRIDE)
    frame[depth - 1] = 0;
}

static void *
run_deep_loop (void *worker_runs)
{
  struct sample sample;
  sample_init (&sample, USUAL, LOOP_FORCED | LOOP_DEEP_STACK);
  *(unsigned *)worker_runs
      = expect_exact (&sample,
                      (struct input){ .trips = 20, .visit = use_deep_stack })
            .worker_runs;
  return nullptr;
}

/* Whether a caller with STACK_SIZE gets help, after workers have started with
   their usual stacks.  */
static bool
deep_loop_gets_workers (size_t stack_size)
{
  pthread_t thread;
  pthread_attr_t attributes;
  unsigned worker_runs;
  EXPECT (workers_take_part ());
  pthread_attr_init (&attributes);
  pthread_attr_setstacksize (&attributes, stack_size);
  EXPECT (pthread_create (&thread, &attributes, run_deep_loop, &worker_runs)
          == 0);
  pthread_join (thread, nullptr);
  return worker_runs;
}

static void
workers_get_the_callers_stack (void)
{
  EXPECT (deep_loop_gets_workers (DEEP_FRAME + MEBIBYTE));
}

static void
workers_stay_out_of_a_vast_stack (void)
{
  EXPECT (!deep_loop_gets_workers (VAST_STACK));
}

const struct scenario scenarios[] = {
  SCENARIO (threads_run_out, thread_limits),
  SCENARIO (memory_runs_out, with_workers),
  SCENARIO (modest_memory_limit_starts_no_workers, with_defaults),
  SCENARIO (modest_memory_limit_starts_no_workers, with_workers),
  SCENARIO (ample_memory_limit_starts_some_workers, with_workers),
  SCENARIO (one_cpu_starts_no_workers, with_defaults),
  SCENARIO (workers_get_the_callers_stack, with_workers),
  SCENARIO (workers_stay_out_of_a_vast_stack, with_workers),
  { 0 },
};
