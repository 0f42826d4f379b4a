/* A track takes pages as it fills, within a wider mapping.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/prefetch/track.h"
#include "runtime/system/atomics.h"
#include "runtime/system/memory.h"
#include "runtime/system/process.h"
#include "runtime/system/resources.h"
#include "runtime/system/settings.h"
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <unistd.h>
#include <wchar.h>

static_assert (sizeof (mark) == sizeof (wchar_t), "wmemchr can find a mark");

/* A full track grows by this many marks.  */
constexpr int GROWTH = 8192;
/* Its mapping grows in few steps, since moving that empties the TLB.  */
constexpr int MAPPING_GROWTH = 4;
constexpr int LEAST_MAPPING = 1 << 20;

/* Only a sum, so every access is relaxed.  */
static atomic_size_t total_bytes;

size_t
dswp_track_bytes (void)
{
  return load_relaxed (&total_bytes);
}

/* The whole pages that COUNT marks take, in bytes.  */
static size_t
bytes_for (size_t count)
{
  const size_t page = getpagesize ();
  return roundup (count * sizeof (mark), page);
}

/* See that TRACK has addresses for BYTES, or return false.  */
static bool
widen (struct track *track, size_t bytes)
{
  if (bytes <= track->mapped)
    return true;
  const size_t wider = MAX (MAPPING_GROWTH * bytes, LEAST_MAPPING);
  if (dswp_is_filtered ()
      || dswp_track_bytes () + wider > dswp_memory_share ())
    return false;
  void *memory = track->mapped ? mremap (track->marks, track->mapped, wider,
                                         MREMAP_MAYMOVE)
                               : dswp_map (wider);
  if (!memory || memory == MAP_FAILED)
    return false;
  track->marks = memory;
  track->mapped = wider;
  return true;
}

bool
dswp_track_reserve (struct track *track, size_t count)
{
  const size_t before = bytes_for (track->capacity);
  const size_t after = bytes_for (count);
  if (after <= before)
    return true;
  const size_t added = after - before;
  if (add_relaxed (&total_bytes, added) + added > dswp_settings ()->trail_limit
      || !widen (track, after))
    {
      add_relaxed (&total_bytes, -added);
      return false;
    }
  /* This is cheaper than a fault for each page.  */
  madvise ((char *)track->marks + before, added, MADV_POPULATE_WRITE);
  track->capacity = after / sizeof (mark);
  return true;
}

bool
dswp_track_append (struct track *track, const mark *marks, size_t count)
{
  const size_t needed = track->count + count;
  if (needed > track->capacity && !dswp_track_reserve (track, needed + GROWTH)
      && !dswp_track_reserve (track, needed))
    return false;
  if (count)
    memcpy (track->marks + track->count, marks, count * sizeof *marks);
  track->count = needed;
  return true;
}

size_t
dswp_track_find (const struct track *track, mark wanted, size_t begin,
                 size_t end)
{
  end = MIN (end, track->count);
  if (begin >= end)
    return SIZE_MAX;
  const wchar_t *marks = (const wchar_t *)track->marks;
  const wchar_t *found = wmemchr (marks + begin, (wchar_t)wanted, end - begin);
  return found ? (size_t)(found - marks) : SIZE_MAX;
}

void
dswp_track_trim (struct track *track)
{
  const size_t before = bytes_for (track->capacity);
  const size_t after = bytes_for (track->count);
  if (after == track->mapped
      || munmap ((char *)track->marks + after, track->mapped - after))
    return;
  track->mapped = after;
  add_relaxed (&total_bytes, after - before);
  track->capacity = after / sizeof (mark);
  if (!after)
    track->marks = nullptr;
}

void
dswp_track_clear (struct track *track)
{
  track->count = 0;
  dswp_track_trim (track);
}
