/* The table of trails.  HOLDERS orders every plain field.  The other atomics
   are hints, and relaxed.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/prefetch/trails.h"

constexpr int MOST_TRAILS = 256;
constexpr int OWNED = -1;
constexpr nanoseconds LONGEST_IDLE = INT64_C (30) * SECOND;

static struct trail trails[MOST_TRAILS];

static bool
change_holders (struct trail *trail, int from, int to)
{
  /* Pairs with dswp_trail_release and disown.  */
  return atomic_compare_exchange_strong_explicit (
      &trail->holders, &from, to, memory_order_acquire, memory_order_relaxed);
}

static void
disown (struct trail *trail)
{
  /* Pairs with change_holders.  */
  atomic_store_explicit (&trail->holders, 0, memory_order_release);
}

void
dswp_trail_release (struct trail *trail)
{
  /* Pairs with change_holders.  */
  atomic_fetch_sub_explicit (&trail->holders, 1, memory_order_release);
}

bool
dswp_trail_hold (struct trail *trail, unsigned stride)
{
  int holders;
  do
    holders = load_relaxed (&trail->holders);
  while (holders != OWNED && !change_holders (trail, holders, holders + 1));
  if (holders == OWNED)
    return false;
  if (trail->stride == stride)
    return true;
  dswp_trail_release (trail);
  return false;
}

struct trail *
dswp_trail_find (const uintptr_t *addresses, size_t count, unsigned stride)
{
  for (struct trail *trail = trails; trail != trails + MOST_TRAILS; trail++)
    {
      const uintptr_t anchor = load_relaxed (&trail->anchor);
      for (size_t index = 0; anchor && index < count; index += stride)
        if (addresses[index] == anchor && dswp_trail_hold (trail, stride))
          return trail;
    }
  return nullptr;
}

bool
dswp_trail_own (struct trail *trail)
{
  if (change_holders (trail, 1, OWNED))
    return true;
  dswp_trail_release (trail);
  return false;
}

/* Keep only the note that the structure of TRAIL, which is owned, exists.  */
static void
erase (struct trail *trail)
{
  dswp_track_clear (&trail->track);
  store_relaxed (&trail->has_paid, false);
}

struct trail *
dswp_trail_new (void)
{
  struct trail *oldest = nullptr;
  for (struct trail *trail = trails; trail != trails + MOST_TRAILS; trail++)
    if (!load_relaxed (&trail->holders)
        && (!oldest
            || load_relaxed (&trail->last_use)
                   < load_relaxed (&oldest->last_use)))
      oldest = trail;
  if (!oldest || !change_holders (oldest, 0, OWNED))
    return nullptr;
  erase (oldest);
  oldest->failures = oldest->penalty = 0;
  return oldest;
}

void
dswp_trail_publish (struct trail *trail, nanoseconds now)
{
  store_relaxed (&trail->last_use, now);
  disown (trail);
}

void
dswp_trails_expire (nanoseconds now, const void *author)
{
  for (struct trail *trail = trails; trail != trails + MOST_TRAILS; trail++)
    {
      const bool is_idle
          = now - load_relaxed (&trail->last_use) > LONGEST_IDLE;
      const bool is_doubtful = author && !load_relaxed (&trail->has_paid);
      if (!load_relaxed (&trail->anchor) || !(is_idle || is_doubtful)
          || !change_holders (trail, 0, OWNED))
        continue;
      if (is_idle || trail->author == author)
        erase (trail);
      if (is_idle)
        store_relaxed (&trail->anchor, 0);
      disown (trail);
    }
}
