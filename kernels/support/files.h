/* A text file to read and one to write, both temporary.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef KERNELS_SUPPORT_FILES_H
#define KERNELS_SUPPORT_FILES_H

#include <stdio.h>

#include "kernels/support/harness.h"

enum
{
  /* Room for any line of the input.  */
  LINE_SIZE = 64
};

/* Each pass starts at the beginning of both.  */
struct files
{
  /* Each line is a number strictly between 0 and 1.  */
  FILE *input;
  FILE *output;
};

/* Run the passes of FUNCTION on a struct files whose input has LINE_COUNT
   lines, and report a hash of the output.  */
void run_on_files (kernel_function *function, size_t line_count);

#endif
