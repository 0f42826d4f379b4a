/* The command line, memory and timed passes of a kernel.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/harness.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

#include "kernels/support/clock.h"

constexpr int PASS_COUNT = 3;
/* A variance needs two samples.  */
constexpr int SMALLEST_SIZE = 2;
constexpr int LARGEST_SCALE = 100;

size_t
scaled_size (int argc, char **argv, size_t full_size)
{
  if (argc < 2)
    return full_size;

  char *end;
  double scale = strtod (argv[1], &end);
  if (argc > 2 || *end != '\0' || !(scale > 0 && scale <= LARGEST_SCALE))
    errx (EXIT_FAILURE, "expected one scale, above 0 and at most %d",
          LARGEST_SCALE);

  size_t size = (size_t)(scale * full_size);
  return size < SMALLEST_SIZE ? SMALLEST_SIZE : size;
}

void *
allocate (size_t count, size_t size)
{
  void *memory = reallocarray (nullptr, count, size);
  if (!memory)
    err (EXIT_FAILURE, "cannot allocate %zu objects", count);
  return memory;
}

/* Run, time and report one pass of WORKLOAD.  */
static void
run_pass (struct workload workload)
{
  double cpu_start = cpu_seconds ();
  double wall_start = wall_seconds ();
  double result = workload.function (workload.data);
  for (size_t repeat = 0; repeat < workload.repeats; repeat++)
    result += workload.function (workload.data);
  double wall = wall_seconds () - wall_start;
  double cpu = cpu_seconds () - cpu_start;

  if (workload.digest)
    result += workload.digest (workload.data);
  printf ("%a\n", result);
  fprintf (stderr, PASS_REPORT_FORMAT, wall, cpu);
}

void
run_passes (struct workload workload)
{
  for (int pass = 0; pass < PASS_COUNT; pass++)
    run_pass (workload);
}
