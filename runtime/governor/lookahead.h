/* Whether a loop gains from prefetching what it can see coming.  That depends
   on its data, so from time to time short stretches with and without it are
   timed in turn.  A contest may run on from one entry to the next.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/statistics.h"

/* All zero at first.  */
struct lookahead
{
  bool is_on;
  /* The stretches of the present contest, and the pairs that prefetching won.
   */
  uint8_t stretches;
  uint8_t wins;
  /* The picoseconds of an iteration in the last stretch without it.  */
  int64_t plain_cost;
  /* When the next contest is due, and how long after the last one.  */
  nanoseconds due;
  nanoseconds interval;
};

/* Whether the next stretch of the contest is to prefetch.  */
bool dswp_lookahead_tries (const struct lookahead *lookahead);

/* Note that this stretch did WORK, and ended at NOW.  */
void dswp_lookahead_record (struct lookahead *lookahead, struct effort work,
                            nanoseconds now);
