/* Scanning footprints.  The rows of "a[i][j]", with A an array of pointers,
   are found by reading the table of those pointers, and those of "a[k[i]]" by
   reading K.  A table that the loop might
   not read is first checked to be readable; what is in it may then be garbage,
   which can only make the guard fail.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/guard/checks.h"
#include "runtime/system/atomics.h"
#include "runtime/system/process.h"
#include "runtime/system/settings.h"
#include <limits.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <unistd.h>

/* The most pointers that are read for one footprint, and the most bytes that
   a table in doubt may span.  */
constexpr int MOST_POINTERS = 1 << 24;
constexpr int LARGEST_DOUBTFUL_TABLE = 1 << 28;

/* A base from which no row of any use reaches an end of memory.  */
constexpr uintptr_t MIDDLE_OF_MEMORY = INTPTR_MAX / 2 + 1;

/* A scan of the rows of a footprint.  */
struct scan
{
  struct guard *guard;
  /* The tables, outermost first, and then the footprint itself.  */
  size_t levels[DSWP_MAX_TABLES + 1];
  size_t table_count;
  /* The iterations that the present rows belong to, and their span if their
     base is MIDDLE_OF_MEMORY.  */
  struct stretch stretch;
  uintptr_t iteration;
  struct span pattern;
  size_t pointers_left;
  /* This may be null.  */
  row_visitor *visit;
  void *data;
  /* The hull so far, and whether each row has begun past it.  */
  struct span hull;
  bool is_rising;
};

struct dswp_extent *
dswp_extent_of (const struct dswp_loop *loop, void *context, size_t footprint)
{
  return (void *)((char *)context + loop->footprints[footprint].offset);
}

static struct shape
shape_at (const struct guard *guard, size_t footprint, uintptr_t base)
{
  return (
      struct shape){ dswp_extent_of (guard->loop, guard->context, footprint),
                     guard->loop->footprints[footprint].inner_loops, base };
}

/* Whether the system finds the pages of SPAN readable.  */
static bool
populates (struct span span)
{
  /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
  return !madvise ((void *)span.low, span.high - span.low, MADV_POPULATE_READ);
}

bool
dswp_can_read (struct guard *guard, struct span span)
{
  if (span.low == span.high
      || (span.low >= guard->readable.low
          && span.high <= guard->readable.high))
    return true;
  /* QEMU takes that advice for a hint, and would find even page 0 readable.
     This is the same whichever thread finds out, so it needs no order.  */
  static atomic_bool system_tells;
  const uintptr_t page = getpagesize ();
  if (dswp_is_filtered () || dswp_settings ()->is_under_valgrind)
    return false;
  if (!load_relaxed (&system_tells))
    store_relaxed (&system_tells, !populates ((struct span){ 0, page }));
  span
      = (struct span){ span.low - span.low % page, roundup (span.high, page) };
  if (!load_relaxed (&system_tells) || !populates (span))
    return false;
  guard->readable = span;
  return true;
}

static bool
can_read_table (struct guard *guard, size_t table, struct shape shape,
                struct stretch stretch)
{
  if (guard->loop->footprints[table].is_sure)
    return true;
  const struct span hull = dswp_hull (shape, stretch);
  return hull.low && hull.low < hull.high
         && hull.high - hull.low <= LARGEST_DOUBTFUL_TABLE
         && dswp_can_read (guard, hull);
}

/* What the entry of SIZE bytes at ADDRESS, in TABLE, adds to an address.  */
static inline uintptr_t
entry_at (const struct dswp_footprint *table, size_t size, uintptr_t address)
{
  /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
  const void *place = (const void *)address;
  union
  {
    uint8_t byte;
    uint16_t half;
    uint32_t word;
    uintptr_t pointer;
  } entry;
  const uintptr_t value
      = size == sizeof entry.pointer
            ? *(uintptr_t *)memcpy (&entry, place, sizeof entry.pointer)
        : size == sizeof entry.word
            ? *(uint32_t *)memcpy (&entry, place, sizeof entry.word)
        : size == sizeof entry.half
            ? *(uint16_t *)memcpy (&entry, place, sizeof entry.half)
            : *(const uint8_t *)place;
  const uintptr_t sign = table->is_signed << (size * CHAR_BIT - 1);
  return ((value ^ sign) - sign) * table->scale;
}

bool
dswp_footprint_shape (struct guard *guard, size_t footprint,
                      struct shape *shape)
{
  const size_t link = guard->loop->footprints[footprint].table;
  *shape = shape_at (guard, footprint, 0);
  if (!link || !shape->extent->size)
    return true;
  struct shape table;
  if (!dswp_footprint_shape (guard, link - 1, &table) || table.inner_loops
      || table.extent->step
      || !can_read_table (guard, link - 1, table, guard->stretch))
    return false;
  shape->base
      = entry_at (&guard->loop->footprints[link - 1], table.extent->size,
                  table.base + table.extent->address);
  return true;
}

static inline bool
take_row (struct scan *scan, struct span span)
{
  scan->is_rising &= span.low >= scan->hull.high;
  scan->hull.low = MIN (scan->hull.low, span.low);
  scan->hull.high = MAX (scan->hull.high, span.high);
  return !scan->visit
         || scan->visit (scan->data, (struct row){ span, scan->iteration });
}

/* The present pattern, moved to BASE.  */
static inline struct span
row_at (const struct scan *scan, uintptr_t base)
{
  const uintptr_t low = scan->pattern.low + (base - MIDDLE_OF_MEMORY);
  const uintptr_t start = (intptr_t)low < 0 ? 0 : low;
  return (struct span){ start,
                        start + (scan->pattern.high - scan->pattern.low) };
}

/* Add to the hull of SCAN the rows that the entries of TABLE, of SIZE bytes,
   lead to from ADDRESS along INNER.  Most of a guard's time is spent here.  */
static void
measure_rows (struct scan *scan, struct dswp_footprint table, size_t size,
              struct dswp_dimension inner, uintptr_t address)
{
  struct scan own = { .pattern = scan->pattern,
                      .hull = scan->hull,
                      .is_rising = scan->is_rising };
  for (uintptr_t left = inner.last_index + 1; left--; address += inner.step)
    take_row (&own, row_at (&own, entry_at (&table, size, address)));
  scan->hull = own.hull;
  scan->is_rising = own.is_rising;
}

static bool scan_table (struct scan *scan, size_t level, uintptr_t base);

/* Follow the entries of the table at LEVEL from ADDRESS on, along INNER and
   the first DIMENSIONS of its own inner loops.  */
static bool
scan_entries (struct scan *scan, size_t level, const struct dswp_extent *table,
              struct dswp_dimension inner, size_t dimensions,
              uintptr_t address)
{
  const struct dswp_footprint record
      = scan->guard->loop->footprints[scan->levels[level]];
  if (inner.last_index >= scan->pointers_left)
    return false;
  scan->pointers_left -= inner.last_index + 1;
  const bool is_last = level + 1 == scan->table_count;
  if (is_last && !dimensions && !scan->visit)
    {
      measure_rows (scan, record, table->size, inner, address);
      return true;
    }
  bool goes_on = true;
  for (uintptr_t left = inner.last_index + 1; left-- && goes_on;
       address += inner.step)
    if (dimensions)
      goes_on = scan_entries (scan, level, table, table->inner[dimensions - 1],
                              dimensions - 1, address);
    else if (is_last)
      goes_on = take_row (
          scan, row_at (scan, entry_at (&record, table->size, address)));
    else
      goes_on = scan_table (scan, level + 1,
                            entry_at (&record, table->size, address));
  return goes_on;
}

static bool
scan_table (struct scan *scan, size_t level, uintptr_t base)
{
  const struct shape shape = shape_at (scan->guard, scan->levels[level], base);
  const struct dswp_extent *table = shape.extent;
  const struct dswp_dimension iterations
      = { table->step,
          table->step ? scan->stretch.end - scan->stretch.first - 1 : 0 };
  return (!level
          || can_read_table (scan->guard, scan->levels[level], shape,
                             scan->stretch))
         && scan_entries (scan, level, table, iterations, shape.inner_loops,
                          base + table->address
                              + scan->stretch.first * (uintptr_t)table->step);
}

/* Scan the rows of STRETCH.  */
static bool
scan_stretch (struct scan *scan, struct stretch stretch)
{
  const struct shape shape
      = shape_at (scan->guard, scan->levels[scan->table_count],
                  scan->table_count ? MIDDLE_OF_MEMORY : 0);
  if (shape.extent->step || !scan->pattern.high)
    scan->pattern = dswp_hull (shape, stretch);
  scan->stretch = stretch;
  if (!scan->table_count)
    return take_row (scan, scan->pattern);
  return scan->pattern.low && scan->pattern.high < INTPTR_MAX
         && scan_table (scan, 0, 0);
}

/* Add FOOTPRINT to SCAN, after its tables.  */
static void
add_level (struct scan *scan, size_t footprint)
{
  const size_t link = scan->guard->loop->footprints[footprint].table;
  if (link)
    add_level (scan, link - 1);
  scan->table_count += link != 0;
  scan->levels[scan->table_count] = footprint;
}

/* How many of the first LEVELS levels of SCAN move with the iteration.  */
static size_t
moving_levels (const struct scan *scan, size_t levels)
{
  size_t moving = 0;
  while (levels--)
    moving
        += shape_at (scan->guard, scan->levels[levels], 0).extent->step != 0;
  return moving;
}

/* Scan FOOTPRINT.  Of SCAN, the caller gives the guard and any visitor.  */
static bool
scan_footprint (struct scan *scan, size_t footprint)
{
  struct guard *guard = scan->guard;
  add_level (scan, footprint);
  const bool tables_move = moving_levels (scan, scan->table_count);
  scan->iteration = EVERY_ITERATION;
  scan->pointers_left = MOST_POINTERS;
  scan->hull = (struct span){ UINTPTR_MAX, 0 };
  scan->is_rising = tables_move;
  if (!shape_at (guard, footprint, 0).extent->size)
    return true;
  if (scan->table_count
      && !can_read_table (guard, scan->levels[0],
                          shape_at (guard, scan->levels[0], 0),
                          guard->stretch))
    return false;
  /* If just one level moves, only a visitor needs the iterations apart.  */
  if (!tables_move
      || (!scan->visit && moving_levels (scan, scan->table_count + 1) == 1))
    return scan_stretch (scan, guard->stretch);
  /* A visitor may shorten the guard's stretch.  */
  for (scan->iteration = guard->stretch.first;
       scan->iteration < guard->stretch.end; scan->iteration++)
    if (!scan_stretch (
            scan, (struct stretch){ scan->iteration, scan->iteration + 1 }))
      return false;
  return true;
}

bool
dswp_footprint_rows (struct guard *guard, size_t footprint, row_visitor *visit,
                     void *data)
{
  return scan_footprint (&(struct scan){ guard, .visit = visit, .data = data },
                         footprint);
}

struct span
dswp_footprint_hull (struct guard *guard, size_t footprint)
{
  struct dswp_extent *extent
      = dswp_extent_of (guard->loop, guard->context, footprint);
  if (!guard->is_measured[footprint])
    {
      struct scan scan = { .guard = guard };
      if (!scan_footprint (&scan, footprint))
        scan = (struct scan){ .hull = { 0, INTPTR_MAX } };
      extent->low = MIN (scan.hull.low, scan.hull.high);
      extent->length = scan.hull.high - extent->low;
      guard->is_rising[footprint] = scan.is_rising;
      /* Without tables it is cheap to follow the stretch as that shrinks.  */
      guard->is_measured[footprint]
          = guard->loop->footprints[footprint].table != 0;
    }
  return (struct span){ extent->low, extent->low + extent->length };
}
