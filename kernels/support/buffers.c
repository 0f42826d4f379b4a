/* Building buffers, and summing up what a kernel wrote.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/support/buffers.h"

#include <stdlib.h>
#include <string.h>

#include "kernels/support/random.h"

/* Copy the input of BUFFERS to their output.  */
static void
reset_output (const struct buffers *buffers)
{
  memcpy (buffers->output, buffers->input, buffers->count * sizeof (double));
}

/* Return a hash of the output in the buffers at DATA, and reset it.  */
static double
digest_output (const void *data)
{
  const struct buffers *buffers = data;
  const double digest = digest_numbers (buffers->output, buffers->count);
  reset_output (buffers);
  return digest;
}

void
run_on_buffers (kernel_function *function, size_t size, size_t count)
{
  double *input = random_array (count, random_fraction);
  struct buffers buffers
      = { size, input, allocate (count, sizeof (double)), count };
  reset_output (&buffers);
  run_passes ((struct workload){
      .function = function, .data = &buffers, .digest = digest_output });
  free (buffers.output);
  free (input);
}
