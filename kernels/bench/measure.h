/* Timing the variants of one kernel in turn, and checking their output.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "kernels/bench/options.h"
#include "kernels/bench/process.h"

/* The times of one kernel, by variant, metric and round.  They are NaN for a
   twin that the kernel lacks.  */
struct timings
{
  double seconds[VARIANT_LIMIT][METRIC_COUNT][ROUND_LIMIT];
};

/* Run each variant of KERNEL in OPTIONS once, and record the times in
   TIMINGS as ROUND.  Exit with a message if an output differs from its
   baseline's.  */
void measure_round (const struct options *options, const char *kernel,
                    int round, struct timings *timings);
