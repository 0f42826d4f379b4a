/* The walk of an entry, and the entries that are taken only to prefetch.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/governor/prefetching.h"
#include "runtime/governor/promise.h"
#include "runtime/system/process.h"
#include "runtime/system/resources.h"
#include <sys/param.h>

/* More threads than this gain more than a trail would.  */
constexpr int MOST_DISPLACED_THREADS = 4;

bool
dswp_can_prefetch (const struct dswp_loop *loop)
{
  return loop->prefetch.trail_stride || loop->prefetch.looks_ahead;
}

/* Whether ENTRY could have either a trail or threads.  */
static bool
displaces_threads (const struct entry *entry)
{
  return !entry->stays_alone && entry->loop->prefetch.walks_in_parallel;
}

bool
dswp_wants_walk (const struct entry *entry, nanoseconds now,
                 nanoseconds expected)
{
  const struct site *site = entry->loop->site;
  return entry->loop->prefetch.trail_stride
         && (!displaces_threads (entry)
             || dswp_threads_allowed () <= MOST_DISPLACED_THREADS)
         && dswp_walk_is_due (&site->walks, now, expected);
}

bool
dswp_is_worth_prefetching (struct entry *entry, nanoseconds *now,
                           nanoseconds expected)
{
  const struct site *site = entry->site;
  const bool may_look_ahead
      = (site->alone || (site->governor.phase == PHASE_REST && site->rows_fit))
        && (!expected || expected >= SHORTEST_ENTRY)
        && (site->lookahead.is_on || dswp_entry_has_contest (entry, *now));
  if (!may_look_ahead && !dswp_wants_walk (entry, *now, expected)
      && !(site->alone && expected && expected < SHORTEST_WALK
           && *now >= site->measure_due))
    return false;
  return dswp_entry_is_divisible (entry)
             ? !dswp_traps_are_enabled ()
             : dswp_is_safe_in_time (entry, now, expected);
}

void
dswp_open_walk (struct entry *entry, struct walk *walk, nanoseconds now)
{
  const struct dswp_loop *loop = entry->loop;
  struct site *site = loop->site;
  dswp_walk_open (walk, &site->walks, loop, now);
  /* These pay dearly for a trail that is never used.  */
  walk->is_wary = displaces_threads (entry) || loop->prefetch.yields;
  atomic_signal_fence (memory_order_seq_cst);
  entry->walk = walk;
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
  struct statistics *statistics = entry->site->statistics;
  statistics->prefetching
      = MAX (statistics->prefetching, prefetching_of (entry));
  if (!entry->walk)
    return;
  dswp_walk_close (entry->walk);
  statistics->foretold += entry->walk->foretold;
  statistics->trail_bytes = dswp_track_bytes ();
}
