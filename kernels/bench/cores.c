/* CPU affinity, and the scaling of a plain arithmetic loop.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/bench/cores.h"

#include <err.h>
#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

#include "kernels/support/clock.h"
#include "kernels/support/random.h"

/* About a tenth of a second.  */
constexpr int ARITHMETIC_STEPS = 100000000;
constexpr int CORE_COUNT = 2;

void
pin_to_one_cpu (void)
{
  int cpu = sched_getcpu ();
  if (cpu < 0)
    err (EXIT_FAILURE, "cannot tell which CPU this is");

  cpu_set_t cpus;
  CPU_ZERO (&cpus);
  CPU_SET (cpu, &cpus);
  if (sched_setaffinity (0, sizeof cpus, &cpus) != 0)
    err (EXIT_FAILURE, "cannot pin to CPU %d", cpu);
}

/* Being volatile, these keep the arithmetic between the clock readings.  */
static volatile uint64_t arithmetic_input = 1;
static thread_local volatile uint64_t arithmetic_output;

/* Keep a core's arithmetic units busy.  The steps are independent, so two
   hardware threads of one core compete.  */
static void *
do_arithmetic (void *unused)
{
  uint64_t sum = arithmetic_input;
  for (uint64_t step = 0; step < ARITHMETIC_STEPS; step++)
    sum += mix_bits (mix_bits (mix_bits (step)));
  arithmetic_output = sum;
  return unused;
}

/* Return how long COUNT threads take to do the arithmetic, each all of it.  */
static double
time_threads (int count)
{
  pthread_t threads[CORE_COUNT];
  double start = wall_seconds ();
  for (int index = 0; index < count; index++)
    {
      int error
          = pthread_create (&threads[index], nullptr, do_arithmetic, nullptr);
      if (error)
        errx (EXIT_FAILURE, "cannot start a thread: %s", strerror (error));
    }
  for (int index = 0; index < count; index++)
    pthread_join (threads[index], nullptr);
  return wall_seconds () - start;
}

double
two_core_scaling (void)
{
  double alone = time_threads (1);
  return CORE_COUNT * alone / time_threads (CORE_COUNT);
}
