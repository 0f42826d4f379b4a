/* A filter over an image.  Both images are pointers with a stride, and nothing
   says that they are apart.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "kernels/guarded/work.h"
#include "kernels/support/buffers.h"

/* Filter SOURCE into TARGET.  Both have ORDER rows and columns, and their rows
   are STRIDE apart.  */
static void
filter (double *target, const double *source, size_t order, size_t stride)
{
  size_t inner = order < FILTER_WIDTH ? 0 : order - FILTER_WIDTH + 1;
  for (size_t row = 0; row < inner; row++)
    for (size_t column = 0; column < inner; column++)
      target[row * stride + column]
          = smoothed_pixel (&source[row * stride + column], stride);
}

/* Filter the image in the buffers at DATA.  */
static double
strided_filter (const void *data)
{
  const struct buffers *buffers = data;
  filter (buffers->output, buffers->input, buffers->size, buffers->size);
  return 0;
}

int
main (int argc, char **argv)
{
  size_t order = scaled_size (argc, argv, IMAGE_ORDER);
  run_on_buffers (strided_filter, order, order * order);
}
