/* Gauss-Seidel sweeps over a grid, in place.  No loop is parallel, but a sweep
   can follow the one before it two rows behind.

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
  for (long step = 0; step < TIME_STEPS; step++)
    for (long row = 1; row < order - 1; row++)
      relax_row (&grid[row * order], order);
  return 0;
}

int
main (int argc, char **argv)
{
  size_t order = scaled_size (argc, argv, GRID_ORDER);
  run_on_buffers (time_steps, order, order * order);
}
