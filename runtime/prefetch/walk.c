/* A walk in progress: what happens each time that its window is full.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/prefetch/walk.h"
#include <errno.h>
#include <sys/param.h>

/* So that short loops in tests turn it.  Every stride divides this.  */
constexpr int FORCED_WINDOW = 6;
/* The anchor is this far into the first window, in parts of it, so that it
   is still there after a few changes at the head.  */
constexpr int ANCHOR_SHARE = 3;
/* A mended track starts with room for one part in this more than the old. */
constexpr int SPARE_SHARE = 32;
/* One window in this many is looked at, to see how the nodes lie.  */
constexpr int SAMPLED_WINDOWS = 7;
/* Hardware prefetches an address this near the last one, in bytes.  */
constexpr int NEAR = 256;

static void
set_changing (struct walk *walk, bool is_changing)
{
  atomic_signal_fence (memory_order_seq_cst);
  store_relaxed (&walk->is_changing, is_changing);
  atomic_signal_fence (memory_order_seq_cst);
}

/* Find the trail for WALK by its first window, and decide what to do.  */
static void
start (struct walk *walk)
{
  const struct dswp_window *window = &walk->window;
  const unsigned stride = walk->follower.stride;
  walk->anchor
      = window->addresses[window->size / stride / ANCHOR_SHARE * stride];
  walk->checkpoint = dswp_fewest_trail_marks (walk);
  walk->trail = dswp_trail_find (window->addresses, window->size, stride);
  if (!walk->trail)
    {
      struct trail *latest = load_relaxed (&walk->history->latest);
      walk->is_guess = latest && dswp_trail_hold (latest, stride);
      walk->trail = walk->is_guess ? latest : nullptr;
    }
  if (walk->trail && walk->trail->track.count)
    {
      walk->follower.track = &walk->trail->track;
      walk->state = WALK_FOLLOWING;
    }
  else
    walk->state = dswp_is_worth_recording (walk) ? WALK_RECORDING : WALK_OFF;
}

/* Start a new track with the first COUNT marks of the old.  If there is no
   room for one, the old must do as it is.  */
static void
begin_mending (struct walk *walk, size_t count)
{
  const struct track *old = walk->follower.track;
  if ((walk->is_guess
           ? dswp_is_worth_recording (walk)
           : dswp_track_reserve (&walk->fresh,
                                 old->count + old->count / SPARE_SHARE))
      && dswp_track_append (&walk->fresh, old->marks, count))
    walk->state = WALK_RECORDING;
}

static void
follow (struct walk *walk, const mark *marks, size_t count)
{
  const size_t position = walk->follower.position;
  const bool is_unchanged
      = walk->foretold == walk->seen && position == walk->seen;
  const enum match match = dswp_follow (&walk->follower, marks, count);
  if (match != MATCH_NONE)
    walk->foretold += count;
  if (match != MATCH_EXACT && walk->state == WALK_FOLLOWING && is_unchanged)
    begin_mending (walk, position);
}

/* How many of the COUNT MARKS are neither near that of the node before, nor as
   far from it as that was from its own.  */
static size_t
count_scattered (const mark *marks, size_t count, size_t stride)
{
  const mark near = NEAR >> MARK_SHIFT;
  size_t scattered = 0;
  for (size_t index = 2 * stride; index < count; index++)
    {
      const mark step = marks[index] - marks[index - stride];
      scattered
          += (step + near > 2 * near)
             & (step != marks[index - stride] - marks[index - 2 * stride]);
    }
  return scattered;
}

static void
record (struct walk *walk, const mark *marks, size_t count)
{
  /* A track that has run out of room ends there.  */
  if (walk->fresh.count == walk->seen)
    dswp_track_append (&walk->fresh, marks, count);
  if (walk->seen / count % SAMPLED_WINDOWS == 0)
    walk->scattered += SAMPLED_WINDOWS
                       * count_scattered (marks, count, walk->follower.stride);
  if (walk->foretold > walk->seen / 2 || walk->seen < walk->checkpoint)
    return;
  walk->checkpoint *= 2;
  if (!dswp_is_worth_going_on (walk))
    {
      dswp_track_clear (&walk->fresh);
      walk->state = WALK_OFF;
    }
}

/* Have WALK, whose loop yields, leave the rest to the original once it has
   lost what it can afford.  Its track then ends here, and grows in later
   walks.  */
static void
ration (struct walk *walk, bool was_foretold)
{
  const nanoseconds now = dswp_now ();
  if (was_foretold)
    walk->aided_until = now;
  else if (now - walk->aided_until > dswp_unaided_allowance (walk))
    walk->state = WALK_OFF;
}

/* Have WINDOW prefetch nothing from index FIRST on.  Any address but one in
   use would cost a look at the page tables.  */
static void
blank (struct dswp_window *window, size_t first)
{
  for (size_t index = first; index < DSWP_WINDOW; index++)
    window->addresses[index] = (uintptr_t)window;
}

/* Take in the addresses that WINDOW has seen, and refill it.  */
static void
turn (struct dswp_window *window)
{
  struct walk *walk = (struct walk *)window;
  const size_t count = window->used;
  window->used = 0;
  if (walk->state == WALK_OFF)
    {
      blank (window, 0);
      return;
    }

  const int saved_errno = errno;
  mark marks[DSWP_WINDOW];
  for (size_t index = 0; index < DSWP_WINDOW; index++)
    marks[index] = dswp_mark_of (window->addresses[index]);
  set_changing (walk, true);
  if (walk->state == WALK_STARTING)
    start (walk);
  if (walk->follower.track)
    follow (walk, marks, count);
  if (walk->state == WALK_RECORDING)
    record (walk, marks, count);
  if (walk->loop->yields && walk->state != WALK_OFF)
    ration (walk, dswp_walk_is_guided (walk));
  walk->seen += count;
  blank (window, walk->follower.track
                     ? dswp_follower_predict (&walk->follower,
                                              window->addresses, count)
                     : 0);
  set_changing (walk, false);
  errno = saved_errno;
}

void
dswp_walk_open (struct walk *walk, struct walk_history *history,
                const struct dswp_loop *loop, nanoseconds now)
{
  const bool is_forced = loop->is_forced;
  *walk = (struct walk){
    .window
    = { .size = is_forced ? FORCED_WINDOW : DSWP_WINDOW, .turn = turn },
    .state = WALK_STARTING,
    .is_forced = is_forced,
    .loop = &loop->prefetch,
    .history = history,
    .start = now,
    .aided_until = now,
    .follower = { .stride = loop->prefetch.trail_stride },
  };
  blank (&walk->window, 0);
}

struct dswp_window *
dswp_walk_window (struct walk *walk)
{
  return walk && walk->state != WALK_OFF ? &walk->window : nullptr;
}

bool
dswp_walk_is_guided (const struct walk *walk)
{
  return walk->state != WALK_OFF && walk->follower.track
         && !walk->follower.lost_windows;
}

void
dswp_walk_close (struct walk *walk)
{
  set_changing (walk, true);
  if (walk->state != WALK_STARTING)
    dswp_settle (walk, dswp_now ());
  dswp_track_clear (&walk->fresh);
}

void
dswp_walk_abandon (struct walk *walk)
{
  if (load_relaxed (&walk->is_changing))
    return;
  dswp_track_clear (&walk->fresh);
  if (walk->trail)
    dswp_trail_release (walk->trail);
}
