/* The process's trails.  A trail is the track that a walk has left, for later
   walks of the same structure, by any loop or thread, to prefetch from.

   Many walks may *hold* a trail at once.  Only one that *owns* it, and so is
   the only one, may change it.  Nobody waits for either.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/prefetch/track.h"
#include "runtime/system/atomics.h"
#include "runtime/system/clock.h"

struct trail
{
  /* The walks that hold it, or a negative number if one owns it.  */
  atomic_int holders;
  /* An address near the head, which names the structure; 0 if it is unused. */
  atomic_uintptr_t anchor;
  /* When a walk last ended on it, and whether it has ever paid.  */
  _Atomic (nanoseconds) last_use;
  atomic_bool has_paid;
  /* The addresses for each node.  */
  unsigned stride;
  /* This is empty if the structure has only been noted, or has failed.  */
  struct track track;
  /* The loop that recorded it, and the picoseconds that an address took then.
   */
  const void *author;
  int64_t unaided_cost;
  /* The walks in a row for which it did not pay, and how many are still to go
     without it for that reason.  */
  unsigned failures;
  unsigned penalty;
};

/* Hold the trail with STRIDE whose anchor is one of the COUNT ADDRESSES, or
   return null.  */
struct trail *dswp_trail_find (const uintptr_t *addresses, size_t count,
                               unsigned stride);

/* Hold TRAIL if it has STRIDE, or return false.  */
[[nodiscard]] bool dswp_trail_hold (struct trail *trail, unsigned stride);
void dswp_trail_release (struct trail *trail);

/* Turn the hold on TRAIL into ownership, or release it and return false.  */
[[nodiscard]] bool dswp_trail_own (struct trail *trail);
/* Own an empty trail, in place of the least recently used; or return null.  */
struct trail *dswp_trail_new (void);
/* End the ownership of TRAIL at NOW.  */
void dswp_trail_publish (struct trail *trail, nanoseconds now);

/* Free the tracks that have been idle for long at NOW, and those by AUTHOR, if
   that is not null, that have never paid.  */
void dswp_trails_expire (nanoseconds now, const void *author);
