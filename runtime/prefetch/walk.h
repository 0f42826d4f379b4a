/* One walk over a linked structure.  It prefetches from the trail of an
   earlier walk if there is one, and leaves a new or mended trail if that is
   worth it. No address from a trail is ever loaded from, so none can change a
   result.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/abi.h"
#include "runtime/prefetch/follow.h"
#include "runtime/prefetch/trails.h"

/* A walk that takes less than this has not left the cache.  */
constexpr int SHORTEST_WALK = 100 * MICROSECOND;

/* What a loop's walks have come to.  Threads share it as a hint.  */
struct walk_history
{
  /* Until then, a fruitless walk is being paid off.  */
  _Atomic (nanoseconds) due;
  /* The long walks in a row that found no trail that paid.  */
  atomic_uint misses;
  /* The trail of the latest one, which may be another structure's by now.  */
  _Atomic (struct trail *) latest;
};

enum walk_state
{
  /* It has no use for its window.  */
  WALK_OFF,
  /* No window has been filled yet.  */
  WALK_STARTING,
  /* All so far has been as on the trail.  */
  WALK_FOLLOWING,
  /* It writes a new track, and may be following the old one as well.  */
  WALK_RECORDING
};

struct walk
{
  /* First, since it stands for the walk in generated code.  */
  struct dswp_window window;
  enum walk_state state;
  /* For tests: use a trail whether or not it pays.  */
  bool is_forced;
  /* Whether it records only a structure that it has met before.  */
  bool is_wary;
  /* Whether the runtime is changing what follows, as a signal handler sees. */
  atomic_bool is_changing;
  const struct dswp_prefetch *loop;
  struct walk_history *history;
  nanoseconds start;
  /* When a trail last foretold a window, if its loop yields; or else START. */
  nanoseconds aided_until;
  uintptr_t anchor;
  /* The trail that it holds, or null; and whether that is only a guess, being
     the loop's latest.  */
  struct trail *trail;
  bool is_guess;
  struct follower follower;
  struct track fresh;
  /* The addresses that it has seen, those that the trail foretold, and those
     that hardware could not have.  */
  size_t seen;
  size_t foretold;
  size_t scattered;
  /* When to ask next whether recording is worth it, in addresses.  */
  size_t checkpoint;
};

/* Whether a walk that begins at NOW, and should take EXPECTED if that is not
   0, may gain from a trail.  */
bool dswp_walk_is_due (const struct walk_history *history, nanoseconds now,
                       nanoseconds expected);

/* Begin WALK, of LOOP, at NOW.  */
void dswp_walk_open (struct walk *walk, struct walk_history *history,
                     const struct dswp_loop *loop, nanoseconds now);

/* The window for generated code, or null.  */
struct dswp_window *dswp_walk_window (struct walk *walk);

/* Whether WALK has a track to prefetch from.  */
bool dswp_walk_is_guided (const struct walk *walk);

/* End WALK, and keep what it has learned.  */
void dswp_walk_close (struct walk *walk);

/* End WALK, which a signal handler may have interrupted, and keep nothing.  */
void dswp_walk_abandon (struct walk *walk);

/* What walk.c asks of profitability.c.  */

/* With fewer addresses than this, the structure of WALK fits in the cache.  */
size_t dswp_fewest_trail_marks (const struct walk *walk);

/* Whether WALK, which has no track to follow, should start to record one; and
   whether it should go on.  */
bool dswp_is_worth_recording (const struct walk *walk);
bool dswp_is_worth_going_on (const struct walk *walk);

/* How long WALK, whose loop yields and which holds a trail, may go on without
   that trail's help.  */
nanoseconds dswp_unaided_allowance (const struct walk *walk);

/* Let go of the trail of WALK, which has ended at NOW.  Keep its new track, or
   free the old one, as they deserve.  */
void dswp_settle (struct walk *walk, nanoseconds now);
