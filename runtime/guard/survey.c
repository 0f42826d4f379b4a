/* Walking footprints.  The rows of "a[i][j]", with A an array of pointers, are
   found by reading the table of those pointers, and those of "a[k[i]]" by
   reading K.  A table that the loop might
   not read is first checked to be readable; what is in it may then be garbage,
   which can only make the guard fail.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/guard/survey.h"
#include "runtime/system/process.h"
#include <limits.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <unistd.h>

/* The most pointers that are read for one footprint, and the most bytes that
   a table in doubt may span.  */
constexpr int MOST_POINTERS = 1 << 24;
constexpr int LARGEST_DOUBTFUL_TABLE = 1 << 28;

/* A base from which no row of any use reaches an end of memory.  */
#define MIDDLE_OF_MEMORY ((uintptr_t)INTPTR_MAX / 2 + 1)

/* A walk over the rows of a footprint.  */
struct walk
{
  struct survey *survey;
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
shape_at (const struct survey *survey, size_t footprint, uintptr_t base)
{
  return (
      struct shape){ dswp_extent_of (survey->loop, survey->context, footprint),
                     survey->loop->footprints[footprint].inner_loops, base };
}

/* Whether the system finds the pages of SPAN readable.  */
static bool
populates (struct span span)
{
  /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
  return !madvise ((void *)span.low, span.high - span.low, MADV_POPULATE_READ);
}

/* QEMU takes that advice for a hint, and would find even page 0 readable.  */
static bool
system_tells_what_is_readable (void)
{
  /* It is the same whichever thread finds out, so needs no order.  */
  static atomic_bool is_known_to;
  if (atomic_load_explicit (&is_known_to, memory_order_relaxed))
    return true;
  const bool tells = !populates ((struct span){ 0, getpagesize () });
  atomic_store_explicit (&is_known_to, tells, memory_order_relaxed);
  return tells;
}

bool
dswp_survey_can_read (struct survey *survey, struct span span)
{
  if (span.low == span.high
      || (span.low >= survey->readable.low
          && span.high <= survey->readable.high))
    return true;
  const uintptr_t page = getpagesize ();
  span
      = (struct span){ span.low - span.low % page, roundup (span.high, page) };
  if (dswp_is_filtered () || !system_tells_what_is_readable ()
      || !populates (span))
    return false;
  survey->readable = span;
  return true;
}

static bool
can_read_table (struct survey *survey, size_t table, struct shape shape,
                struct stretch stretch)
{
  if (survey->loop->footprints[table].is_sure)
    return true;
  const struct span hull = dswp_hull (shape, stretch);
  return hull.low && hull.low < hull.high
         && hull.high - hull.low <= LARGEST_DOUBTFUL_TABLE
         && dswp_survey_can_read (survey, hull);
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
dswp_survey_shape (struct survey *survey, size_t footprint,
                   struct shape *shape)
{
  const size_t link = survey->loop->footprints[footprint].table;
  *shape = shape_at (survey, footprint, 0);
  if (!link || !shape->extent->size)
    return true;
  struct shape table;
  if (!dswp_survey_shape (survey, link - 1, &table) || table.inner_loops
      || table.extent->step
      || !can_read_table (survey, link - 1, table, survey->stretch))
    return false;
  shape->base
      = entry_at (&survey->loop->footprints[link - 1], table.extent->size,
                  table.base + table.extent->address);
  return true;
}

static inline bool
take_row (struct walk *walk, struct span span)
{
  walk->is_rising &= span.low >= walk->hull.high;
  walk->hull.low = MIN (walk->hull.low, span.low);
  walk->hull.high = MAX (walk->hull.high, span.high);
  return !walk->visit
         || walk->visit (walk->data, (struct row){ span, walk->iteration });
}

/* The present pattern, moved to BASE.  */
static inline struct span
row_at (const struct walk *walk, uintptr_t base)
{
  const uintptr_t low = walk->pattern.low + (base - MIDDLE_OF_MEMORY);
  const uintptr_t start = (intptr_t)low < 0 ? 0 : low;
  return (struct span){ start,
                        start + (walk->pattern.high - walk->pattern.low) };
}

/* Add to the hull of WALK the rows that the entries of TABLE, of SIZE bytes,
   lead to from ADDRESS along INNER.  Most of a guard's time is spent here.  */
static void
measure_rows (struct walk *walk, struct dswp_footprint table, size_t size,
              struct dswp_dimension inner, uintptr_t address)
{
  struct walk own = { .pattern = walk->pattern,
                      .hull = walk->hull,
                      .is_rising = walk->is_rising };
  for (uintptr_t left = inner.last_index + 1; left--; address += inner.step)
    take_row (&own, row_at (&own, entry_at (&table, size, address)));
  walk->hull = own.hull;
  walk->is_rising = own.is_rising;
}

static bool walk_table (struct walk *walk, size_t level, uintptr_t base);

/* Follow the entries of the table at LEVEL from ADDRESS on, along INNER and
   the first DIMENSIONS of its own inner loops.  */
static bool
walk_entries (struct walk *walk, size_t level, const struct dswp_extent *table,
              struct dswp_dimension inner, size_t dimensions,
              uintptr_t address)
{
  const struct dswp_footprint record
      = walk->survey->loop->footprints[walk->levels[level]];
  if (inner.last_index >= walk->pointers_left)
    return false;
  walk->pointers_left -= inner.last_index + 1;
  const bool is_last = level + 1 == walk->table_count;
  if (is_last && !dimensions && !walk->visit)
    {
      measure_rows (walk, record, table->size, inner, address);
      return true;
    }
  bool goes_on = true;
  for (uintptr_t left = inner.last_index + 1; left-- && goes_on;
       address += inner.step)
    if (dimensions)
      goes_on = walk_entries (walk, level, table, table->inner[dimensions - 1],
                              dimensions - 1, address);
    else if (is_last)
      goes_on = take_row (
          walk, row_at (walk, entry_at (&record, table->size, address)));
    else
      goes_on = walk_table (walk, level + 1,
                            entry_at (&record, table->size, address));
  return goes_on;
}

static bool
walk_table (struct walk *walk, size_t level, uintptr_t base)
{
  const struct shape shape
      = shape_at (walk->survey, walk->levels[level], base);
  const struct dswp_extent *table = shape.extent;
  const struct dswp_dimension iterations
      = { table->step,
          table->step ? walk->stretch.end - walk->stretch.first - 1 : 0 };
  return (!level
          || can_read_table (walk->survey, walk->levels[level], shape,
                             walk->stretch))
         && walk_entries (walk, level, table, iterations, shape.inner_loops,
                          base + table->address
                              + walk->stretch.first * (uintptr_t)table->step);
}

/* Walk the rows of STRETCH.  */
static bool
walk_stretch (struct walk *walk, struct stretch stretch)
{
  const struct shape shape
      = shape_at (walk->survey, walk->levels[walk->table_count],
                  walk->table_count ? MIDDLE_OF_MEMORY : 0);
  if (shape.extent->step || !walk->pattern.high)
    walk->pattern = dswp_hull (shape, stretch);
  walk->stretch = stretch;
  if (!walk->table_count)
    return take_row (walk, walk->pattern);
  return walk->pattern.low && walk->pattern.high < INTPTR_MAX
         && walk_table (walk, 0, 0);
}

/* Add FOOTPRINT to WALK, after its tables.  */
static void
add_level (struct walk *walk, size_t footprint)
{
  const size_t link = walk->survey->loop->footprints[footprint].table;
  if (link)
    add_level (walk, link - 1);
  walk->table_count += link != 0;
  walk->levels[walk->table_count] = footprint;
}

/* How many of the first LEVELS levels of WALK move with the iteration.  */
static size_t
moving_levels (const struct walk *walk, size_t levels)
{
  size_t moving = 0;
  while (levels--)
    moving
        += shape_at (walk->survey, walk->levels[levels], 0).extent->step != 0;
  return moving;
}

/* Walk FOOTPRINT.  Of WALK, the caller gives the survey and any visitor.  */
static bool
walk_footprint (struct walk *walk, size_t footprint)
{
  struct survey *survey = walk->survey;
  add_level (walk, footprint);
  const bool tables_move = moving_levels (walk, walk->table_count);
  walk->iteration = EVERY_ITERATION;
  walk->pointers_left = MOST_POINTERS;
  walk->hull = (struct span){ UINTPTR_MAX, 0 };
  walk->is_rising = tables_move;
  if (!shape_at (survey, footprint, 0).extent->size)
    return true;
  if (walk->table_count
      && !can_read_table (survey, walk->levels[0],
                          shape_at (survey, walk->levels[0], 0),
                          survey->stretch))
    return false;
  /* If just one level moves, only a visitor needs the iterations apart.  */
  if (!tables_move
      || (!walk->visit && moving_levels (walk, walk->table_count + 1) == 1))
    return walk_stretch (walk, survey->stretch);
  /* A visitor may shorten the survey's stretch.  */
  for (walk->iteration = survey->stretch.first;
       walk->iteration < survey->stretch.end; walk->iteration++)
    if (!walk_stretch (
            walk, (struct stretch){ walk->iteration, walk->iteration + 1 }))
      return false;
  return true;
}

bool
dswp_survey_rows (struct survey *survey, size_t footprint, row_visitor *visit,
                  void *data)
{
  return walk_footprint (
      &(struct walk){ survey, .visit = visit, .data = data }, footprint);
}

struct span
dswp_survey_hull (struct survey *survey, size_t footprint)
{
  struct dswp_extent *extent
      = dswp_extent_of (survey->loop, survey->context, footprint);
  if (!survey->is_measured[footprint])
    {
      struct walk walk = { .survey = survey };
      if (!walk_footprint (&walk, footprint))
        walk = (struct walk){ .hull = { 0, INTPTR_MAX } };
      extent->low = MIN (walk.hull.low, walk.hull.high);
      extent->length = walk.hull.high - extent->low;
      survey->is_rising[footprint] = walk.is_rising;
      /* Without tables it is cheap to follow the stretch as that shrinks.  */
      survey->is_measured[footprint]
          = survey->loop->footprints[footprint].table != 0;
    }
  return (struct span){ extent->low, extent->low + extent->length };
}
