/* A track: a growing array of addresses, in four bytes each.  All tracks
   together stay within DSWP_TRAIL_LIMIT.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include <stddef.h>
#include <stdint.h>

/* The bits of an address that tell it from others within 16 GiB.  */
typedef uint32_t mark;

/* The low bits that a mark leaves out.  */
constexpr int MARK_SHIFT = 3;

/* All zero when empty.  */
struct track
{
  mark *marks;
  size_t count;
  size_t capacity;
  /* In bytes.  Those past the capacity are only addresses.  */
  size_t mapped;
};

static inline mark
dswp_mark_of (uintptr_t address)
{
  return (mark)(address >> MARK_SHIFT);
}

/* The address with the mark WANTED that is nearest to NEIGHBOUR.  */
static inline uintptr_t
dswp_address_of (mark wanted, uintptr_t neighbour)
{
  const intptr_t distance = (int32_t)(wanted - dswp_mark_of (neighbour));
  return neighbour + ((uintptr_t)distance << MARK_SHIFT);
}

/* Make room for COUNT marks in all, or return false.  */
bool dswp_track_reserve (struct track *track, size_t count);

/* Add the COUNT MARKS, or return false and leave TRACK as it was.  */
bool dswp_track_append (struct track *track, const mark *marks, size_t count);

/* The first index from BEGIN up to END that holds WANTED, or else SIZE_MAX. */
size_t dswp_track_find (const struct track *track, mark wanted, size_t begin,
                        size_t end);

/* Give back the room that TRACK does not use, which is all if it is empty.  */
void dswp_track_trim (struct track *track);
void dswp_track_clear (struct track *track);

/* The memory that all tracks have now.  */
size_t dswp_track_bytes (void);
