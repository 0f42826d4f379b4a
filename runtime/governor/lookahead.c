/* The contest between prefetching and not.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/governor/lookahead.h"
#include "runtime/governor/governor.h"
#include <sys/param.h>

/* Prefetching must save this share, in percent, in all but one of PAIRS
   pairs; or in half of them if it is on already.  */
constexpr int REQUIRED_SAVING = 6;
constexpr int PAIRS = 6;
/* The time between contests grows while they agree.  */
constexpr int FIRST_INTERVAL = 2 * MILLISECOND;
constexpr int LONGEST_INTERVAL = 512 * MILLISECOND;
constexpr int GROWTH = 4;

bool
dswp_lookahead_tries (const struct lookahead *lookahead)
{
  return lookahead->stretches % 2;
}

void
dswp_lookahead_record (struct lookahead *lookahead, struct effort work,
                       nanoseconds now)
{
  const int64_t cost = dswp_cost_of (work);
  if (!dswp_lookahead_tries (lookahead))
    lookahead->plain_cost = cost;
  else
    lookahead->wins
        += cost < lookahead->plain_cost / 100 * (100 - REQUIRED_SAVING);
  const unsigned pairs = ++lookahead->stretches / 2;
  const unsigned needed = lookahead->is_on ? PAIRS / 2 : PAIRS - 1;
  if (lookahead->wins < needed && lookahead->wins + PAIRS - pairs >= needed)
    return;

  const bool is_on = lookahead->wins >= needed;
  const nanoseconds grown
      = is_on == lookahead->is_on
            ? MIN (GROWTH * lookahead->interval, LONGEST_INTERVAL)
            : 0;
  const nanoseconds interval = MAX (grown, FIRST_INTERVAL);
  *lookahead = (struct lookahead){ .is_on = is_on,
                                   .due = now + interval,
                                   .interval = interval };
}
