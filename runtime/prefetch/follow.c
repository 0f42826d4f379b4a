/* A follower that has lost its place looks for it ever more widely and ever
   more rarely, so that looking costs a small share of the misses meanwhile.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/prefetch/follow.h"
#include <string.h>
#include <sys/param.h>

/* Prefetches run this many marks ahead.  Every stride divides it.  */
constexpr int DISTANCE = 48;
/* A search covers this many times the marks that were not recognized, and
   at most one part in SEARCH_SHARE of the track.  */
constexpr int SEARCH_FACTOR = 4;
constexpr int SEARCH_SHARE = 4;
/* The last nodes of a window that are looked for nearby, since any may be
   new.  */
constexpr int KEY_NODES = 4;

/* Move FOLLOWER past the window, if the node BACK marks before its END is
   within RANGE of the position.  A structure that has been built anew may have
   the same nodes, so the one before it must agree too.  */
static bool
search (struct follower *follower, const mark *end, size_t back, size_t range)
{
  const struct track *track = follower->track;
  const size_t stride = follower->stride;
  const size_t begin = follower->position - MIN (follower->position, range);
  const size_t found = dswp_track_find (
      track, *(end - back), MAX (begin, stride), follower->position + range);
  if (found == SIZE_MAX || found % stride != 0
      || track->marks[found - stride] != *(end - back - stride))
    return false;
  follower->position = MIN (found + back, track->count);
  follower->lost_windows = 0;
  return true;
}

enum match
dswp_follow (struct follower *follower, const mark *marks, size_t count)
{
  const struct track *track = follower->track;
  if (follower->position + count <= track->count
      && !memcmp (track->marks + follower->position, marks,
                  count * sizeof *marks))
    {
      follower->position += count;
      follower->lost_windows = 0;
      return MATCH_EXACT;
    }
  const size_t lost = ++follower->lost_windows;
  const size_t stride = follower->stride;
  for (size_t back = stride;
       lost == 1 && back < MIN (KEY_NODES * stride + 1, count); back += stride)
    if (search (follower, marks + count, back, 2 * count))
      return MATCH_NEAR;
  /* Reading much of the track would push the structure out of the cache.  */
  const size_t range = SEARCH_FACTOR * lost * count;
  if (powerof2 (lost) && range <= track->count / SEARCH_SHARE)
    search (follower, marks + count, stride, range);
  return MATCH_NONE;
}

size_t
dswp_follower_predict (const struct follower *follower, uintptr_t *addresses,
                       size_t count)
{
  const struct track *track = follower->track;
  const size_t first = follower->position + DISTANCE;
  if (follower->lost_windows || first >= track->count)
    return 0;
  const mark *marks = track->marks + first;
  count = MIN (count, track->count - first);
  for (size_t index = 0; index < count; index++)
    addresses[index] = dswp_address_of (marks[index], addresses[index]);
  return count;
}
