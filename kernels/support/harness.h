/* What every kernel's main function needs: a size, memory, and timed passes.

   A kernel is run as `KERNEL [SCALE]'.  For each pass it prints the exact
   result on stdout, and a line in PASS_REPORT_FORMAT on stderr.  The hot
   function is called through a pointer from another translation unit, so the
   compiler can neither merge its calls nor move work out of the timed span.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include <stddef.h>

/* A pass's wall time and the whole process's CPU time, in seconds.  The
   format serves both printf and scanf.  */
#define PASS_REPORT_FORMAT "pass: wall %lf s, cpu %lf s\n"

/* Compute a result from DATA.  */
typedef double kernel_function (const void *data);

/* What a pass does.  */
struct workload
{
  /* The timed function, and its argument.  */
  kernel_function *function;
  const void *data;
  /* How many more times a pass calls FUNCTION after the first.  The results
     add up.  */
  size_t repeats;
  /* If not null, called on DATA after each pass, untimed, to sum up what
     FUNCTION stored.  Its result is added too.  */
  kernel_function *digest;
};

/* Return FULL_SIZE times the scale on the command line, and at least 2.
   Exit with a message if the command line is malformed.  */
size_t scaled_size (int argc, char **argv, size_t full_size);

/* Return room for COUNT objects of SIZE bytes, or exit with a message.  */
void *allocate (size_t count, size_t size);

/* Run, time and report every pass of WORKLOAD.  */
void run_passes (struct workload workload);
