/* The OpenMP twin of random-trials.  One thread draws the same numbers, and
   makes a task of each batch.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdlib.h>

#include "kernels/guarded/work.h"
#include "kernels/support/harness.h"

/* Return the sum of as many trials as the number at DATA says.  */
static double
random_trials (const void *data)
{
  size_t count = *(const size_t *)data;
  double sum = 0;
#pragma omp parallel reduction(task, + : sum)
#pragma omp single
  for (size_t first = 0; first < count; first += BATCH_SIZE)
    {
      struct pendulum batch[BATCH_SIZE];
      size_t size = count - first < BATCH_SIZE ? count - first : BATCH_SIZE;
      for (size_t trial = 0; trial < size; trial++)
        {
          batch[trial].angle = rand () / (double)RAND_MAX;
          batch[trial].speed = rand () / (double)RAND_MAX;
        }
#pragma omp task firstprivate(batch, size) in_reduction(+ : sum)
      for (size_t trial = 0; trial < size; trial++)
        sum += swing (batch[trial].angle, batch[trial].speed).angle;
    }
  return sum;
}

int
main (int argc, char **argv)
{
  size_t count = scaled_size (argc, argv, SWING_COUNT);
  run_passes ((struct workload){ .function = random_trials, .data = &count });
}
