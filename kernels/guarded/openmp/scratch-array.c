/* The OpenMP twin of scratch-array.  Each thread has an array of its own.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdlib.h>

#include "kernels/guarded/work.h"
#include "kernels/support/buffers.h"

/* Store a point of the curve that each window of the buffers at DATA controls.
 */
static double
scratch_array (const void *data)
{
  const struct buffers *buffers = data;
  size_t points = buffers->size;
#pragma omp parallel
  {
    double *scratch = malloc (points * sizeof *scratch);
    if (!scratch)
      abort ();
#pragma omp for
    for (size_t index = 0; index < buffers->count - points; index++)
      buffers->output[index]
          = curve_point (&buffers->input[index], points,
                         buffers->input[index + points], scratch);
    free (scratch);
  }
  return 0;
}

int
main (int argc, char **argv)
{
  run_on_buffers (scratch_array, CURVE_POINTS,
                  CURVE_POINTS + scaled_size (argc, argv, CURVE_COUNT));
}
