/* The walk of an entry, and the contest between looking ahead and not.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/governor/entry.h"
#include "runtime/system/resources.h"
#include <sys/param.h>

/* More threads than this gain more than a trail would.  */
constexpr int MOST_DISPLACED_THREADS = 4;
/* Looking ahead must save this share, in percent, in all but one of PAIRS
   pairs; or in half of them if it is on already.  */
constexpr int REQUIRED_SAVING = 6;
constexpr int PAIRS = 6;
/* The time between contests grows while they agree.  */
constexpr int FIRST_INTERVAL = 2 * MILLISECOND;
constexpr int LONGEST_INTERVAL = 512 * MILLISECOND;
constexpr int GROWTH = 4;

/* Whether ENTRY could have either a trail or threads.  */
static bool
displaces_threads (const struct entry *entry)
{
  return !entry->stays_alone && entry->loop->prefetch.walks_in_parallel;
}

bool
dswp_wants_walk (const struct entry *entry)
{
  const struct site *site = entry->loop->site;
  return entry->loop->prefetch.trail_stride
         && (!displaces_threads (entry)
             || dswp_threads_allowed () <= MOST_DISPLACED_THREADS)
         && dswp_walk_is_due (&site->walks, entry->now, entry->expected);
}

void
dswp_open_walk (struct entry *entry, struct walk *walk)
{
  struct site *site = entry->loop->site;
  dswp_walk_open (walk, &site->walks, entry->loop, entry->now);
  /* These pay dearly for a trail that is never used.  */
  walk->is_wary = displaces_threads (entry) || entry->loop->prefetch.yields;
  atomic_signal_fence (memory_order_seq_cst);
  entry->walk = walk;
}

bool
dswp_has_contest (const struct entry *entry)
{
  return entry->loop->prefetch.looks_ahead
         && entry->now >= entry->site->lookahead.due;
}

void
dswp_record_contest (struct entry *entry, struct effort work)
{
  struct lookahead *lookahead = &entry->site->lookahead;
  const int64_t cost = dswp_cost_of (work);
  if (lookahead->stretches % 2 == 0)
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
                                   .due = entry->now + interval,
                                   .interval = interval };
}

static enum prefetching
prefetching_of (const struct entry *entry)
{
  const struct walk *walk = entry->walk;
  if (walk && walk->foretold > walk->seen / 2)
    return PREFETCHING_TRAIL;
  if (walk && walk->fresh.count)
    return PREFETCHING_RECORDING;
  return entry->looks_ahead ? PREFETCHING_AHEAD : PREFETCHING_NONE;
}

void
dswp_end_prefetching (struct entry *entry)
{
  struct statistics *statistics = entry->statistics;
  const enum prefetching used = prefetching_of (entry);
  if (used > statistics->prefetching)
    statistics->prefetching = used;
  if (!entry->walk)
    return;
  dswp_walk_close (entry->walk);
  statistics->foretold += entry->walk->foretold;
  statistics->trail_bytes = dswp_track_bytes ();
}
