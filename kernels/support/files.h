/* A text file to read and one to write, both temporary.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include <stdio.h>

#include "kernels/support/harness.h"

/* Room for any line of the input.  */
constexpr int LINE_SIZE = 64;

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
