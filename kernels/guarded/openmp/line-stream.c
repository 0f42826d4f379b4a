/* The OpenMP twin of line-stream.  One thread reads batches.  Each has a task
   that converts it and one that writes it, and the latter run in order.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdlib.h>

#include "kernels/guarded/work.h"
#include "kernels/support/files.h"

/* Write a line for each that is read from the files at DATA.  */
static double
line_stream (const void *data)
{
  const struct files *files = data;
#pragma omp parallel
#pragma omp single
  for (size_t count = BATCH_SIZE; count == BATCH_SIZE;)
    {
      char (*lines)[LINE_SIZE] = allocate (BATCH_SIZE, LINE_SIZE);
      count = 0;
      while (count < BATCH_SIZE
             && fgets (lines[count], LINE_SIZE, files->input))
        count++;
#pragma omp task firstprivate(lines, count) depend(out : lines[0])
      for (size_t index = 0; index < count; index++)
        snprintf (lines[index], LINE_SIZE, "%.6f\n",
                  released (released (strtod (lines[index], nullptr))));
#pragma omp task firstprivate(lines, count) depend(in : lines[0])             \
    depend(inout : files[0])
      {
        for (size_t index = 0; index < count; index++)
          fputs (lines[index], files->output);
        free (lines);
      }
    }
  return 0;
}

int
main (int argc, char **argv)
{
  run_on_files (line_stream, scaled_size (argc, argv, LINE_COUNT));
}
