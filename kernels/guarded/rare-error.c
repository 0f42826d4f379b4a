/* A map that checks each result, and would exit with a message.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>
#include <stdlib.h>

#include "kernels/guarded/work.h"
#include "kernels/support/buffers.h"

/* Store the outcome of each input in the buffers at DATA.  */
static double
rare_error (const void *data)
{
  const struct buffers *buffers = data;
  for (size_t index = 0; index < buffers->count; index++)
    {
      double angle = released (buffers->input[index]);
      if (fabs (angle) > 1)
        {
          fprintf (stderr, "pendulum %zu gained energy\n", index);
          exit (EXIT_FAILURE);
        }
      buffers->output[index] = angle;
    }
  return 0;
}

int
main (int argc, char **argv)
{
  size_t count = scaled_size (argc, argv, SWING_COUNT);
  run_on_buffers (rare_error, count, count);
}
