/* Tracks are mapped from the system, so that they leave the program's heap as
   it would be, and can grow on any thread or in a signal handler.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/prefetch/track.h"
#include "runtime/system/settings.h"
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <unistd.h>
#include <wchar.h>

_Static_assert(sizeof (mark) == sizeof (wchar_t), "wmemchr can find a mark");

enum
{
  /* A full track grows by one part in GROWTH, and by this many marks at least.
   */
  GROWTH = 2,
  LEAST_GROWTH = 8192
};

/* Only a sum, so every access is relaxed.  */
static atomic_size_t total_bytes;

size_t
dswp_track_bytes (void)
{
  return atomic_load_explicit (&total_bytes, memory_order_relaxed);
}

static void
refund (size_t bytes)
{
  atomic_fetch_sub_explicit (&total_bytes, bytes, memory_order_relaxed);
}

static bool
charge (size_t bytes)
{
  if (atomic_fetch_add_explicit (&total_bytes, bytes, memory_order_relaxed)
          + bytes
      <= dswp_settings ()->trail_limit)
    return true;
  refund (bytes);
  return false;
}

/* The whole pages that COUNT marks take, in bytes.  */
static size_t
bytes_for (size_t count)
{
  const size_t page = getpagesize ();
  return roundup (count * sizeof (mark), page);
}

bool
dswp_track_reserve (struct track *track, size_t count)
{
  const size_t before = bytes_for (track->capacity);
  const size_t after = bytes_for (count);
  if (after <= before)
    return true;
  if (!charge (after - before))
    return false;
  char *memory = before ? mremap (track->marks, before, after, MREMAP_MAYMOVE)
                        : mmap (NULL, after, PROT_READ | PROT_WRITE,
                                MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED)
    {
      refund (after - before);
      return false;
    }
  /* This is cheaper than a fault for each page.  */
  madvise (memory + before, after - before, MADV_POPULATE_WRITE);
  track->marks = (mark *)memory;
  track->capacity = after / sizeof (mark);
  return true;
}

bool
dswp_track_append (struct track *track, const mark *marks, size_t count)
{
  const size_t needed = track->count + count;
  if (needed > track->capacity
      && !dswp_track_reserve (
          track, needed + MAX (track->count / GROWTH, LEAST_GROWTH))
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
  if (after == before || munmap ((char *)track->marks + after, before - after))
    return;
  refund (before - after);
  track->capacity = after / sizeof (mark);
  if (!after)
    track->marks = NULL;
}

void
dswp_track_clear (struct track *track)
{
  track->count = 0;
  dswp_track_trim (track);
}
