/* One long recurrence: every operation waits for the one before.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/harness.h"
#include "kernels/support/logistic.h"

constexpr int STEP_COUNT = 40000000;

/* Return the map's state after as many steps as the size_t at DATA says.  */
static double
long_recurrence (const void *data)
{
  const double start = 0.25;
  return logistic_orbit (start, *(const size_t *)data);
}

int
main (int argc, char **argv)
{
  size_t steps = scaled_size (argc, argv, STEP_COUNT);
  run_passes (
      (struct workload){ .function = long_recurrence, .data = &steps });
}
