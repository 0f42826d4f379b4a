/* Calls to a function that stores its results in the caller's variables.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/guarded/orbit.h"
#include "kernels/support/buffers.h"

/* Store how far apart two bodies are at each time in the buffers at DATA.  */
static double
out_parameters (const void *data)
{
  const struct buffers *buffers = data;

  const double planet = 0.1, comet = 0.6;
  for (size_t index = 0; index < buffers->count; index++)
    {
      double planet_x, planet_y, comet_x, comet_y;
      locate (buffers->input[index], planet, &planet_x, &planet_y);
      locate (buffers->input[index], comet, &comet_x, &comet_y);
      buffers->output[index] = hypot (planet_x - comet_x, planet_y - comet_y);
    }
  return 0;
}

int
main (int argc, char **argv)
{
  size_t count = scaled_size (argc, argv, ORBIT_COUNT);
  run_on_buffers (out_parameters, count, count);
}
