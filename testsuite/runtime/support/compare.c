/* Running a sample loop in both ways, and comparing.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/runtime/support/compare.h"
#include "testsuite/runtime/support/expect.h"
#include <errno.h>
#include <fenv.h>
#include <string.h>

/* The loop must leave this in errno unless it fails.  */
constexpr int EARLIER_ERROR = ENOTTY;

/* One run of a loop, and all that a program could see of it.  */
struct run
{
  struct context context;
  uintptr_t exit;
  int error;
  int exceptions;
};

/* Enter the runtime, and return the exit or 0.  */
static uintptr_t
run_pipelined (struct sample *sample, struct context *context)
{
  const struct input *input = &context->input;
  const uintptr_t weight = sample->loop.has_exact_trips ? input->trips : 1;
  /* Relaxed, like the runtime's store: the gate is only a hint.  */
  const uintptr_t gate = __atomic_load_n (&sample->gate, __ATOMIC_RELAXED);
  if (weight >= gate)
    return DSWP_run_2 (&sample->loop, context,
                       input->uncounted ? DSWP_UNCOUNTED : input->trips,
                       &sample->gate);
  __atomic_store_n (&sample->gate, gate - weight, __ATOMIC_RELAXED);
  return 0;
}

static void
begin_run (struct run *run, const struct sample *sample, struct input input)
{
  *run
      = (struct run){ .context
                      = { .sample = sample,
                          .input = input,
                          .caller = pthread_self (),
                          .cells = calloc (input.trips, sizeof (uint64_t)) } };
  EXPECT (run->context.cells);
  errno = EARLIER_ERROR;
}

/* Finish RUN with the original loop, unless it has taken an exit.  */
static void
end_run (struct run *run)
{
  if (!run->exit)
    run->exit = sample_run_original (&run->context);
  run->error = errno;
  run->exceptions = fetestexcept (FE_ALL_EXCEPT);
}

static void
expect_same (const struct run *actual, const struct run *original)
{
  EXPECT (actual->exit == original->exit);
  EXPECT (actual->error == original->error);
  EXPECT (actual->exceptions == original->exceptions);
  EXPECT (actual->context.key == original->context.key);
  EXPECT (actual->context.sum == original->context.sum);
  EXPECT (memcmp (actual->context.cells, original->context.cells,
                  actual->context.input.trips * sizeof (uint64_t))
          == 0);
}

struct conduct
expect_exact (struct sample *sample, struct input input)
{
  struct run original;
  struct run actual;
  fenv_t environment;
  fegetenv (&environment);
  begin_run (&original, sample, input);
  end_run (&original);

  fesetenv (&environment);
  begin_run (&actual, sample, input);
  actual.exit = run_pipelined (sample, &actual.context);
  const struct conduct conduct = { .declined = !actual.exit,
                                   .stage_runs = actual.context.stage_runs,
                                   .worker_runs = actual.context.worker_runs,
                                   .stops = actual.context.stops };
  end_run (&actual);

  expect_same (&actual, &original);
  fesetenv (&environment);
  free (original.context.cells);
  free (actual.context.cells);
  return conduct;
}

struct conduct
expect_exact_forced (enum shape shape, struct input input)
{
  struct sample sample;
  sample_init (&sample, shape, LOOP_FORCED);
  return expect_exact (&sample, input);
}

bool
workers_take_part (void)
{
  return expect_exact_forced (USUAL, (struct input){ .trips = USUAL_TRIPS })
      .worker_runs;
}
