/* Which walks get a trail, and which trails are kept.

   A loop records its first walks in the hope that they are repeated.  If they
   are not, it only notes each structure, and records one that it meets again.
   A trail that fails to pay is mended once, and then freed.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/prefetch/walk.h"
#include "runtime/system/resources.h"
#include "runtime/system/settings.h"
#include <sys/param.h>

/* The structure must be this many times the cache of a core, and have one
   address in SCATTERED_SHARE that hardware cannot foresee.  */
constexpr int CACHE_FACTOR = 2;
constexpr int SCATTERED_SHARE = 8;
/* A structure's head may still be in the cache, so a walk's speed says
   nothing before this many addresses.  */
constexpr int WARM_MARKS = 256 << 10;
/* In picoseconds for each address: what a trail costs.  */
constexpr int TRAIL_COST = 2000;
/* A loop that yields is slower than the original by about this much.  */
constexpr int YIELDING_COST = 9 * TRAIL_COST;
/* Where memory is slow, it is this many times slower.  It may spend so one
   part in YIELDING_SHARE of the time since the structure's last walk.  */
constexpr int YIELDING_FACTOR = 2;
constexpr int YIELDING_SHARE = 20;
/* Recording keeps the core from overlapping the misses of short chains.  */
constexpr int CHAINS_COST = 15 * TRAIL_COST;
/* A walk shows misses by taking this many times its overhead, and that is
   negligible in one that takes HEAVY_FACTOR times.  */
constexpr int MISSING_FACTOR = 3;
constexpr int HEAVY_FACTOR = 50;
/* A fruitless walk costs this, besides its addresses, and is paid off by
   REPAYMENT times as long without one.  */
constexpr int RECORDING_TIME = 80 * MICROSECOND;
constexpr int REPAYMENT = 128;
/* A trail must foretell one address in this.  */
constexpr int FORETOLD_SHARE = 4;
/* The walks that a loop records on hope, and the failures that free a trail.
 */
constexpr int HOPES = 2;
constexpr int FAILURES = 2;
constexpr int LONGEST_PENALTY_BITS = 10;

bool
dswp_walk_is_due (const struct walk_history *history, nanoseconds now,
                  nanoseconds expected)
{
  return (!expected || expected >= SHORTEST_WALK)
         && now >= load_relaxed (&history->due)
         && dswp_settings ()->trail_limit;
}

size_t
dswp_fewest_trail_marks (const struct walk *walk)
{
  return walk->is_forced ? 0 : CACHE_FACTOR * dswp_cache_lines ();
}

/* Whether WALK has met a structure that is known.  */
static bool
is_repeated (const struct walk *walk)
{
  return walk->trail && !walk->is_guess;
}

/* Whether a loop with so many MISSES records an unknown structure.  */
static bool
hopes_after (unsigned misses)
{
  return misses < HOPES || (misses > 2 * HOPES && powerof2 (misses));
}

bool
dswp_is_worth_recording (const struct walk *walk)
{
  const bool hopes
      = !walk->is_wary && hopes_after (load_relaxed (&walk->history->misses));
  return walk->is_forced
         || (is_repeated (walk) ? !walk->trail->penalty : hopes);
}

/* The picoseconds that each address of WALK has taken at NOW.  */
static int64_t
cost_of (const struct walk *walk, nanoseconds now)
{
  return (now - walk->start) * PICOSECONDS / (int64_t)MAX (walk->seen, 1);
}

/* What the runtime's form of the loop adds to each address of WALK.  */
static int64_t
overhead_of (const struct walk *walk)
{
  return walk->loop->yields         ? YIELDING_COST
         : walk->loop->walks_chains ? CHAINS_COST
                                    : TRAIL_COST;
}

static bool
shows_misses (const struct walk *walk, nanoseconds now)
{
  return (now - walk->aided_until) * PICOSECONDS
         >= MISSING_FACTOR * overhead_of (walk)
                * (int64_t)(walk->seen - walk->foretold);
}

static bool
is_scattered (const struct walk *walk)
{
  return walk->scattered >= (walk->seen - walk->foretold) / SCATTERED_SHARE;
}

bool
dswp_is_worth_going_on (const struct walk *walk)
{
  return walk->is_forced
         || (is_scattered (walk)
             && ((walk->seen < WARM_MARKS && overhead_of (walk) == TRAIL_COST)
                 || shows_misses (walk, dswp_now ())));
}

/* What the trail has saved so far is spent on making it longer.  */
nanoseconds
dswp_unaided_allowance (const struct walk *walk)
{
  if (walk->is_forced)
    return NEVER;
  const nanoseconds last_use = load_relaxed (&walk->trail->last_use);
  return (walk->start - last_use) / YIELDING_SHARE
         + (walk->aided_until - walk->start) / YIELDING_FACTOR;
}

static bool
is_long (const struct walk *walk)
{
  return walk->seen >= dswp_fewest_trail_marks (walk);
}

/* Whether WALK has recorded a track that is worth keeping by itself.  */
static bool
has_good_track (const struct walk *walk, nanoseconds now)
{
  return walk->fresh.count && is_long (walk)
         && (walk->is_forced
             || (is_scattered (walk) && shows_misses (walk, now)));
}

/* Whether WALK was faster with its trail than the original would have been. */
static bool
is_faster (const struct walk *walk, nanoseconds now)
{
  const int64_t unaided = walk->trail->unaided_cost;
  if (walk->loop->yields)
    return YIELDING_FACTOR * (walk->aided_until - walk->start) * PICOSECONDS
           < unaided * (int64_t)walk->foretold;
  const int64_t cost = cost_of (walk, now);
  return cost >= HEAVY_FACTOR * overhead_of (walk)
         || cost + overhead_of (walk) < unaided;
}

static bool
has_paid (const struct walk *walk, nanoseconds now)
{
  const struct trail *trail = walk->trail;
  if (!walk->foretold
      || walk->foretold
             < MIN (walk->seen, trail->track.count) / FORETOLD_SHARE)
    return false;
  return walk->is_forced || !is_long (walk) || trail->author != walk->history
         || is_faster (walk, now);
}

/* Move the new track of WALK into TRAIL, which is owned.  */
static void
install (struct walk *walk, struct trail *trail)
{
  dswp_track_clear (&trail->track);
  trail->track = walk->fresh;
  walk->fresh = (struct track){};
  dswp_track_trim (&trail->track);
  trail->stride = walk->follower.stride;
  store_relaxed (&trail->anchor, walk->anchor);
  store_relaxed (&walk->history->latest, trail);
}

/* Likewise for a walk that had no help, and ended at NOW.  */
static void
install_unaided (struct walk *walk, struct trail *trail, nanoseconds now)
{
  install (walk, trail);
  trail->author = walk->history;
  trail->unaided_cost = cost_of (walk, now);
}

/* The trail of WALK has paid.  A walk that ended early leaves the rest of it.
 */
static void
keep (struct walk *walk, nanoseconds now)
{
  struct trail *trail = walk->trail;
  const size_t position = walk->follower.position;
  const size_t rest = trail->track.count - position;
  store_relaxed (&walk->history->misses, 0);
  store_relaxed (&walk->history->latest, trail);
  store_relaxed (&trail->has_paid, true);
  store_relaxed (&trail->last_use, now);
  if (!dswp_trail_own (trail))
    return;
  trail->failures = 0;
  if (walk->fresh.count == walk->seen && walk->seen >= rest
      && (walk->follower.lost_windows || rest < walk->window.size
          || dswp_track_append (&walk->fresh, trail->track.marks + position,
                                rest)))
    install (walk, trail);
  dswp_trail_publish (trail, now);
}

/* WALK has met a known structure, whose trail did not pay or had no track.  */
static void
renew (struct walk *walk, nanoseconds now)
{
  struct trail *trail = walk->trail;
  if (!dswp_trail_own (trail))
    return;
  if (trail->penalty)
    trail->penalty--;
  else if (trail->track.count && ++trail->failures >= FAILURES)
    {
      trail->penalty = 1U << MIN (2 * trail->failures, LONGEST_PENALTY_BITS);
      dswp_track_clear (&trail->track);
    }
  else if (has_good_track (walk, now))
    install_unaided (walk, trail, now);
  else
    dswp_track_clear (&trail->track);
  dswp_trail_publish (trail, now);
}

/* WALK has met a new structure.  Without a track, its trail is a note.  */
static void
add (struct walk *walk, nanoseconds now)
{
  const unsigned misses = add_relaxed (&walk->history->misses, 1);
  dswp_trails_expire (now, misses >= HOPES ? walk->history : nullptr);
  if (!walk->is_forced && !hopes_after (misses))
    dswp_track_clear (&walk->fresh);
  struct trail *trail = dswp_trail_new ();
  if (!trail)
    return;
  install_unaided (walk, trail, now);
  dswp_trail_publish (trail, now);
}

void
dswp_settle (struct walk *walk, nanoseconds now)
{
  if (walk->follower.track && has_paid (walk, now))
    {
      keep (walk, now);
      return;
    }
  const bool has_declined
      = walk->state == WALK_OFF && walk->seen == walk->window.size;
  const bool is_fruitless = !has_declined && !has_good_track (walk, now);
  /* A loop that yields cannot tell a small structure, for which even a note
     costs too much.  */
  if ((is_fruitless || (has_declined && walk->loop->yields))
      && !walk->is_forced)
    {
      const nanoseconds loss
          = RECORDING_TIME
            + (nanoseconds)walk->seen * overhead_of (walk) / PICOSECONDS;
      store_relaxed (&walk->history->due, now + REPAYMENT * loss);
    }
  if (is_repeated (walk) && (is_long (walk) || has_declined))
    {
      renew (walk, now);
      return;
    }
  if (walk->trail)
    dswp_trail_release (walk->trail);
  if (!is_fruitless)
    add (walk, now);
}
