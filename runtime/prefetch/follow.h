/* Keeping one's place on a track while the structure has changed: nodes may
   have been added, removed or moved since it was recorded.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/prefetch/track.h"

struct follower
{
  const struct track *track;
  /* The marks for each node.  */
  unsigned stride;
  /* The index that comes after the last mark that was recognized.  */
  size_t position;
  /* The windows that have been seen since then.  */
  size_t lost_windows;
};

enum match
{
  MATCH_EXACT,
  /* The window ends about where it was expected to.  */
  MATCH_NEAR,
  MATCH_NONE
};

/* Move FOLLOWER past the window of COUNT MARKS that a walk has just seen.  */
enum match dswp_follow (struct follower *follower, const mark *marks,
                        size_t count);

/* Replace the COUNT ADDRESSES of that window by those to prefetch during the
   next.  Return how many of those are known.  */
size_t dswp_follower_predict (const struct follower *follower,
                              uintptr_t *addresses, size_t count);
