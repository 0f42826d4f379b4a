/* A Monte Carlo sum whose trials draw their inputs from rand.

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
  for (size_t trial = 0; trial < count; trial++)
    {
      double angle = rand () / (double)RAND_MAX;
      double speed = rand () / (double)RAND_MAX;
      sum += swing (angle, speed).angle;
    }
  return sum;
}

int
main (int argc, char **argv)
{
  size_t count = scaled_size (argc, argv, SWING_COUNT);
  run_passes ((struct workload){ .function = random_trials, .data = &count });
}
