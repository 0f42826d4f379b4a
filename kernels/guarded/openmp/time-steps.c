/* The OpenMP twin of time-steps.  The threads take the sweeps in turn.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/guarded/work.h"
#include "kernels/support/buffers.h"

/* Relax the grid in the buffers at DATA.  */
static double
time_steps (const void *data)
{
  const struct buffers *buffers = data;
  double *grid = buffers->output;
  long order = buffers->size;
#pragma omp parallel for ordered(2) schedule(static, 1)
  for (long step = 0; step < TIME_STEPS; step++)
    for (long row = 1; row < order - 1; row++)
      {
#pragma omp ordered doacross(sink : step - 1, row)                            \
    doacross(sink : step - 1, row + 1)
        relax_row (&grid[row * order], order);
#pragma omp ordered doacross(source:)
      }
  return 0;
}

int
main (int argc, char **argv)
{
  size_t order = scaled_size (argc, argv, GRID_ORDER);
  run_on_buffers (time_steps, order, order * order);
}
