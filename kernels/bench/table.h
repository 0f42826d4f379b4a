/* The table of results.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "kernels/bench/measure.h"

/* Print the results for OPTIONS.  TIMINGS has an element per kernel, and
   SCALINGS holds the two-core scaling in each round.  */
void print_table (const struct options *options, const struct timings *timings,
                  const double *scalings);
