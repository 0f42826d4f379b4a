/* Rows.  Usually the hulls of two footprints are apart, or a footprint's rows
   rise through memory.  Otherwise the rows of one are sorted, and those of the
   other are looked up among them.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/guard/checks.h"
#include "runtime/system/memory.h"
#include "runtime/system/process.h"
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/param.h>

/* The rows that are sorted on the stack.  */
constexpr int FEW_ROWS = 128;
/* A comparison gives up after this many overlaps for each row looked up.  */
constexpr int OVERLAPS_PER_ROW = 16;

struct sorted_row
{
  struct row row;
  /* The highest end among this row and those before it.  */
  uintptr_t reach;
};

struct comparison
{
  struct guard *guard;
  bool may_coincide;
  /* Null while the rows are being counted.  */
  struct sorted_row *rows;
  size_t count;
  size_t capacity;
  bool is_sorted;
  /* How many rows began before the end of the last that was looked up.  */
  size_t finger;
  size_t patience;
};

static bool
collect_row (void *data, struct row row)
{
  struct comparison *comparison = data;
  struct sorted_row *rows = comparison->rows;
  const size_t index = comparison->count++;
  if (!rows)
    return true;
  if (index == comparison->capacity)
    return false;
  rows[index].row = row;
  comparison->is_sorted
      &= !index || rows[index - 1].row.span.low <= row.span.low;
  return true;
}

static int
compare_starts (const void *one, const void *other)
{
  const uintptr_t first = ((const struct sorted_row *)one)->row.span.low;
  const uintptr_t second = ((const struct sorted_row *)other)->row.span.low;
  return (first > second) - (first < second);
}

/* How many rows begin before ADDRESS.  It is often one more than last time. */
static size_t
rows_before (struct comparison *comparison, uintptr_t address)
{
  size_t low = 0, high = comparison->count;
  for (size_t guess = comparison->finger, tries = 0; low < high; tries++)
    {
      const size_t middle = tries < 2 && guess >= low && guess < high
                                ? guess++
                                : low + (high - low) / 2;
      if (comparison->rows[middle].row.span.low < address)
        low = middle + 1;
      else
        high = middle;
    }
  return comparison->finger = low;
}

/* End the stretch before the later of two iterations whose rows overlap.  */
static void
note_overlap (struct comparison *comparison, uintptr_t one, uintptr_t other)
{
  struct stretch *stretch = &comparison->guard->stretch;
  if (one == other && one != EVERY_ITERATION && comparison->may_coincide)
    return;
  one = one == EVERY_ITERATION ? stretch->first : one;
  other = other == EVERY_ITERATION ? stretch->first : other;
  stretch->end = MIN (stretch->end, MAX (one, other));
}

static bool
look_up_row (void *data, struct row row)
{
  struct comparison *comparison = data;
  comparison->patience += OVERLAPS_PER_ROW;
  for (size_t index = rows_before (comparison, row.span.high);
       index && comparison->rows[index - 1].reach > row.span.low; index--)
    {
      const struct row *found = &comparison->rows[index - 1].row;
      if (!comparison->patience--)
        return false;
      if (dswp_spans_meet (found->span, row.span))
        note_overlap (comparison, found->iteration, row.iteration);
    }
  return true;
}

static bool
compare_sorted (struct comparison *comparison, size_t one, size_t other)
{
  struct sorted_row *rows = comparison->rows;
  comparison->patience = comparison->count;
  comparison->count = 0;
  if (!dswp_footprint_rows (comparison->guard, one, collect_row, comparison))
    return false;
  if (!comparison->is_sorted)
    qsort (rows, comparison->count, sizeof *rows, compare_starts);
  for (size_t index = 0; index < comparison->count; index++)
    rows[index].reach
        = MAX (rows[index].row.span.high, index ? rows[index - 1].reach : 0);
  return dswp_footprint_rows (comparison->guard, other, look_up_row,
                              comparison);
}

static bool
compare_all (struct comparison *comparison, size_t one, size_t other)
{
  if (!dswp_footprint_rows (comparison->guard, one, collect_row, comparison))
    return false;
  struct sorted_row few[FEW_ROWS];
  struct room room = {};
  comparison->capacity = comparison->count;
  if (comparison->count > FEW_ROWS
      && !dswp_room_reserve (&room, comparison->count * sizeof *few))
    return false;
  /* This is cheaper than a fault for each page.  */
  if (room.start)
    madvise (room.start, room.bytes, MADV_POPULATE_WRITE);
  comparison->rows = room.start ? (struct sorted_row *)room.start : few;
  const bool is_done = compare_sorted (comparison, one, other);
  comparison->rows = nullptr;
  dswp_room_free (&room);
  return is_done;
}

void
dswp_rows_compare (struct guard *guard, size_t one, size_t other,
                   bool may_coincide)
{
  if (!dswp_spans_meet (dswp_footprint_hull (guard, one),
                        dswp_footprint_hull (guard, other))
      || (one == other && may_coincide && guard->is_rising[one]))
    return;
  struct comparison comparison
      = { .guard = guard, .may_coincide = may_coincide, .is_sorted = true };
  /* Sorting can take system calls.  */
  if (dswp_is_filtered () || !compare_all (&comparison, one, other))
    guard->stretch.end = guard->stretch.first;
}
