/* Read a line, compute, print a line.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdlib.h>

#include "kernels/guarded/work.h"
#include "kernels/support/files.h"

/* Write a line for each that is read from the files at DATA.  */
static double
line_stream (const void *data)
{
  const struct files *files = data;
  char line[LINE_SIZE];
  while (fgets (line, sizeof line, files->input))
    fprintf (files->output, "%.6f\n",
             released (released (strtod (line, nullptr))));
  return 0;
}

int
main (int argc, char **argv)
{
  run_on_files (line_stream, scaled_size (argc, argv, LINE_COUNT));
}
