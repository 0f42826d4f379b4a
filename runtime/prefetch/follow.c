/* A follower that has lost its place looks for it ever more widely and ever
   more rarely, so that looking costs a small share of the misses meanwhile.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/prefetch/follow.h"
#include <string.h>
#include <sys/param.h>

enum
{
  /* Prefetches run this many marks ahead.  Every stride divides it.  */
  DISTANCE = 48,
  /* A search covers this many times the marks that were not recognized.  */
  SEARCH_FACTOR = 16,
  /* The last nodes of a window that are looked for, since any may be new.  */
  KEY_NODES = 3
};

/* Move FOLLOWER past the window, if its end is within RANGE of the position.
 */
static bool
search (struct follower *follower, const mark *marks, size_t count,
        size_t range)
{
  const size_t stride = follower->stride;
  const size_t begin = follower->position - MIN (follower->position, range);
  for (size_t back = stride; back <= MIN (KEY_NODES * stride, count);
       back += stride)
    {
      const size_t found
          = dswp_track_find (follower->track, marks[count - back], begin,
                             follower->position + range);
      if (found != SIZE_MAX && found % stride == 0)
        {
          follower->position = MIN (found + back, follower->track->count);
          follower->lost_windows = 0;
          return true;
        }
    }
  return false;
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
  if (lost == 1 && search (follower, marks, count, 2 * count))
    return MATCH_NEAR;
  if (powerof2 (lost))
    search (follower, marks, count, SEARCH_FACTOR * lost * count);
  return MATCH_NONE;
}

void
dswp_follower_predict (const struct follower *follower, uintptr_t *addresses,
                       size_t count)
{
  const struct track *track = follower->track;
  const size_t first = follower->position + DISTANCE;
  if (follower->lost_windows || first >= track->count)
    return;
  const mark *marks = track->marks + first;
  count = MIN (count, track->count - first);
  for (size_t index = 0; index < count; index++)
    addresses[index] = dswp_address_of (marks[index], addresses[index]);
}
