/* One round of one kernel.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/bench/measure.h"

#include <err.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

constexpr int COPY_LIMIT = 2;

/* How far reordering a sum may move it, relative to its size.  */
constexpr double twin_tolerance = 1e-10;

/* The outcomes of the copies of one program that ran together.  */
struct run
{
  struct outcome copies[COPY_LIMIT];
  /* Zero for a twin that does not exist.  */
  int copy_count;
};

/* Run VARIANT of KERNEL as OPTIONS say.  */
static struct run
run_variant (const struct options *options, const struct variant *variant,
             const char *kernel)
{
  char path[PATH_MAX];
  snprintf (path, sizeof path, "%s/%s/%s", options->directory, variant->name,
            kernel);
  if (variant->twin && access (path, F_OK) != 0)
    return (struct run){ .copy_count = 0 };

  int count = options->mode == MODE_TWO_COPIES ? COPY_LIMIT : 1;
  struct process processes[COPY_LIMIT];
  for (int copy = 0; copy < count; copy++)
    processes[copy] = start_process (path, options->scale);

  struct run run = { .copy_count = count };
  for (int copy = 0; copy < count; copy++)
    run.copies[copy] = finish_process (processes[copy]);
  return run;
}

/* Return whether ACTUAL and EXPECTED list nearly the same numbers.  */
static bool
nearly_equal (const char *actual, const char *expected)
{
  for (;;)
    {
      char *actual_end, *expected_end;
      double value = strtod (actual, &actual_end);
      double wanted = strtod (expected, &expected_end);
      if (actual_end == actual || expected_end == expected)
        return strcmp (actual, expected) == 0;
      if (!(fabs (value - wanted) <= twin_tolerance * fabs (wanted)))
        return false;
      actual = actual_end;
      expected = expected_end;
    }
}

/* Exit with a message unless every copy in RUN, of VARIANT of KERNEL, printed
   EXPECTED.  */
static void
check_run (const struct run *run, const struct variant *variant,
           const char *kernel, const char *expected)
{
  for (int copy = 0; copy < run->copy_count; copy++)
    {
      const char *actual = run->copies[copy].output;
      if (variant->twin ? !nearly_equal (actual, expected)
                        : strcmp (actual, expected) != 0)
        errx (EXIT_FAILURE, "%s: wrong output from %s\nexpected:\n%sgot:\n%s",
              kernel, variant->name, expected, actual);
    }
}

/* Return the mean of METRIC over the copies in RUN, or NaN if it has none.  */
static double
mean_seconds (const struct run *run, enum metric metric)
{
  double sum = 0;
  for (int copy = 0; copy < run->copy_count; copy++)
    sum += run->copies[copy].seconds[metric];
  return run->copy_count > 0 ? sum / run->copy_count : NAN;
}

void
measure_round (const struct options *options, const char *kernel, int round,
               struct timings *timings)
{
  /* Odd rounds go backwards.  Going first then favours nobody, and a variant
     stays as close in time to its baseline.  */
  struct run runs[VARIANT_LIMIT] = {};
  int count = options->variant_count;
  for (int turn = 0; turn < count; turn++)
    {
      int index = round % 2 ? count - 1 - turn : turn;
      runs[index] = run_variant (options, &options->variants[index], kernel);
    }

  for (int index = 0; index < count; index++)
    {
      const struct variant *variant = &options->variants[index];
      check_run (&runs[index], variant, kernel,
                 runs[variant->baseline].copies[0].output);
      for (enum metric metric = 0; metric < METRIC_COUNT; metric++)
        timings->seconds[index][metric][round]
            = mean_seconds (&runs[index], metric);
    }
}
