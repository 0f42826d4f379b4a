/* What the runtime costs on two threads: passing a value from one core to the
   other, entering a warm pipeline, and the memory of its blocks.

   The loop is written out by hand.  Its first stage makes words, and its
   second, bound to the caller, adds them up.  So the words that a worker makes
   must cross cores, and only those are counted.  The loop is forced, and the
   governor plays no part.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "kernels/bench/statistics.h"
#include "kernels/support/clock.h"
#include "runtime/abi.h"

constexpr int ROUNDS = 15;
constexpr int THREADS = 2;
/* The loop's cost as the compiler would put it, which sizes its blocks.  */
constexpr int CYCLES = 4;
/* The values in a round, and in the loop that is to fill the blocks.  */
constexpr int VALUES = 20 * 1000 * 1000;
constexpr int MANY_VALUES = 500 * 1000 * 1000;
/* The entries in a round.  */
constexpr int ENTRIES = 200;
constexpr int LINE_SIZE = 256;

/* The targets, in nanoseconds, microseconds and mebibytes.  */
constexpr double value_target = 3;
constexpr double entry_target = 3;
constexpr double memory_target = 4;

struct context
{
  pthread_t caller;
  /* The words that workers made.  It is only a count, so it is relaxed.  */
  _Atomic uint64_t crossed;
  /* The second stage's state.  */
  uint64_t sum;
};

static enum dswp_outcome
produce (void *argument, struct dswp_block *block)
{
  struct context *context = argument;
  uint64_t *words = block->channels[0];
  for (uint64_t word = block->first, end = word + block->count; word < end;)
    *words++ = word++;
  if (!pthread_equal (pthread_self (), context->caller))
    atomic_fetch_add_explicit (&context->crossed, block->count,
                               memory_order_relaxed);
  return DSWP_DONE;
}

static enum dswp_outcome
consume (void *argument, struct dswp_block *block)
{
  struct context *context = argument;
  const uint64_t *words = block->channels[0];
  uint64_t sum = context->sum;
  for (uintptr_t index = 0; index < block->count; index++)
    sum += words[index];
  context->sum = sum;
  return DSWP_DONE;
}

/* Pass on COUNT words, and return how many crossed cores.  The loop is new to
   the runtime each time, so the caller waits for a worker to take part.  */
static uint64_t
run_loop (uint64_t count)
{
  static const struct dswp_channel channel = { .size = sizeof (uint64_t) };
  static const struct dswp_stage stages[]
      = { { .run = produce },
          { .run = consume,
            .flags = DSWP_STAGE_ORDERED | DSWP_STAGE_ON_CALLER } };
  static uintptr_t site[DSWP_SITE_WORDS];
  static const struct dswp_loop loop
      = { .name = "handoff",
          .function = __func__,
          .site = site,
          .is_forced = true,
          .has_exact_trips = true,
          .cycles = CYCLES,
          .counted_exit = 1,
          .stage_count = sizeof stages / sizeof *stages,
          .stages = stages,
          .channel_count = 1,
          .channels = &channel };
  struct context context = { .caller = pthread_self () };
  uintptr_t gate = 0;
  memset (site, 0, sizeof site);
  if (!DSWP_run_2 (&loop, &context, count, &gate) || !context.crossed
      || context.sum != count * (count - 1) / 2)
    {
      fputs ("handoff: a wrong sum, or no worker took part\n", stderr);
      exit (EXIT_FAILURE);
    }
  return context.crossed;
}

/* The whole time of a long loop, over the values that crossed cores.  */
static double
nanoseconds_per_value (void)
{
  const double nanoseconds_per_second = 1e9;
  const double start = wall_seconds ();
  const uint64_t crossed = run_loop (VALUES);
  return (wall_seconds () - start) * nanoseconds_per_second / crossed;
}

/* The time of a loop of one iteration, which the worker begins.  */
static double
microseconds_per_entry (void)
{
  const double microseconds_per_second = 1e6;
  run_loop (1);
  const double start = wall_seconds ();
  for (int entry = 0; entry < ENTRIES; entry++)
    run_loop (1);
  return (wall_seconds () - start) * microseconds_per_second / ENTRIES;
}

/* The anonymous memory that this process has touched.  */
static double
resident_mebibytes (void)
{
  const char key[] = "Anonymous:";
  const double kibibytes_per_mebibyte = 1024;
  char line[LINE_SIZE];
  double kibibytes = 0;
  FILE *file = fopen ("/proc/self/smaps_rollup", "r");
  if (!file)
    {
      perror ("handoff: /proc/self/smaps_rollup");
      exit (EXIT_FAILURE);
    }
  while (fgets (line, sizeof line, file))
    if (strncmp (line, key, strlen (key)) == 0)
      kibibytes = strtod (line + strlen (key), nullptr);
  fclose (file);
  return kibibytes / kibibytes_per_mebibyte;
}

static struct spread
measure (double (*round) (void))
{
  double values[ROUNDS];
  for (int index = 0; index < ROUNDS; index++)
    values[index] = round ();
  return spread_of (values, ROUNDS);
}

static void
report (const char *name, struct spread spread, double target)
{
  printf ("%-34s %7.2f %7.2f %7.2f %7.2f%s\n", name, spread.median,
          spread.lowest, spread.highest, target,
          spread.median < target ? "" : "  missed");
}

int
main (void)
{
  const double before = resident_mebibytes ();
  printf ("%-34s %7s %7s %7s %7s\n", "", "median", "lowest", "highest",
          "target");
  report ("A value crosses cores (ns)", measure (nanoseconds_per_value),
          value_target);
  report ("Entering a warm pipeline (us)", measure (microseconds_per_entry),
          entry_target);
  run_loop (MANY_VALUES);
  const double memory = (resident_mebibytes () - before) / THREADS;
  report ("Memory per thread (MiB)", (struct spread){ memory, memory, memory },
          memory_target);
  return EXIT_SUCCESS;
}
