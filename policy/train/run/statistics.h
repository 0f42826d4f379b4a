/* From the runtime's statistics to scores.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/train/space/loop.h"

/* What one run did in one loop, over all processes.  */
struct counters
{
  double iterations;
  /* All its time, and that on the caller alone.  */
  double nanoseconds;
  double sequential_nanoseconds;
  bool is_pipelined;
  /* Whether the runtime has left it for want of a guard or a worker; and
     whether that was for good, there being one CPU.  */
  bool is_declined;
  bool is_alone;
};

/* What the last run did in WHOLE and in each loop of it, to be freed.  */
struct counters *read_counters (struct loop *whole);

/* Whether COUNTERS has enough work to judge its loop by.  */
bool is_timed (const struct counters *counters);

/* The score of a loop in one run, from the COUNT COUNTS of it and the loops
   inside it, which serve the entries that it leaves.  Their iterations take
   COSTS nanoseconds in the original.  */
struct score score_of (const struct counters *counts, const double *costs,
                       unsigned count);
