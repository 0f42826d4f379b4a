/* Guards on footprints that go through tables of pointers and of indices.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/runtime/support/guard.h"
#include <limits.h>
#include <unistd.h>

constexpr int CASES = 20000;
/* Random rows start at one of PLACES words, and are at most WIDEST long.  */
constexpr int PLACES = 48;
constexpr int WIDEST = 3;
/* The entries that an iteration may read from one table.  */
constexpr int MOST_ENTRIES = 2;
constexpr int ENTRIES = ORACLE_TRIPS * MOST_ENTRIES;
/* More rows than are sorted on the stack, and a prime.  */
constexpr int MANY_ROWS = 5003;

enum order
{
  RISING,
  FALLING,
  RANDOM,
  ORDERS
};

/* The storage for the tables of one footprint.  */
struct tables
{
  union
  {
    uint8_t bytes[ENTRIES];
    uint16_t halves[ENTRIES];
    uint32_t words[ENTRIES];
    uintptr_t pointers[ENTRIES];
  } entries;
  /* Pointers into the entries.  */
  uintptr_t outer[ORACLE_TRIPS];
};

static void
set_entry (struct tables *tables, size_t size, size_t index, intptr_t value)
{
  if (size == sizeof (uint8_t))
    tables->entries.bytes[index] = value;
  else if (size == sizeof (uint16_t))
    tables->entries.halves[index] = value;
  else if (size == sizeof (uint32_t))
    tables->entries.words[index] = value;
  else
    tables->entries.pointers[index] = value;
}

/* Fill TABLES with entries of SIZE that are at least LEAST.  */
static void
fill_entries (uint64_t *seed, struct tables *tables, size_t size,
              intptr_t least)
{
  const enum order order = choose (seed, ORDERS);
  const intptr_t gap = 1 + choose (seed, WIDEST);
  for (intptr_t index = 0; index < ENTRIES; index++)
    set_entry (tables, size, index,
               least
                   + (order == RISING    ? index * gap
                      : order == FALLING ? PLACES - 1 - index * gap
                                         : (intptr_t)choose (seed, PLACES)));
}

/* Put a table of pointers in front of ENTRIES, a table that moves.  Return the
 * link to it.  */
static size_t
add_outer_table (uint64_t *seed, struct guard *guard, struct tables *tables,
                 struct access *entries)
{
  const size_t shift = choose (seed, ORACLE_TRIPS);
  for (size_t index = 0; index < ORACLE_TRIPS; index++)
    tables->outer[index] = entries->address + (index ^ shift) * entries->step;
  entries->address = entries->step = 0;
  return 1
         + add_record (guard,
                       (struct dswp_footprint){ .scale = 1,
                                                .is_sure = choose (seed, 2) },
                       (struct access){
                           (intptr_t)tables->outer, WORD, WORD, { { 0 } } });
}

/* Add a footprint of random rows to GUARD.  If IS_PLAIN, each is dense and its
 * table moves.  */
static size_t
add_random_rows (uint64_t *seed, struct guard *guard, struct tables *tables,
                 bool is_plain)
{
  const intptr_t size = 1L << choose (seed, 4);
  const intptr_t count = 1 + choose (seed, MOST_ENTRIES);
  struct dswp_footprint record = { .scale = WORD };
  record.is_signed = choose (seed, 2);
  record.is_sure = choose (seed, 2);
  /* The entries lie on both sides of the place where their sign bit flips.  */
  const intptr_t middle
      = record.is_signed || size == WORD ? 0 : 1L << (size * CHAR_BIT - 1);
  fill_entries (seed, tables, size, middle - PLACES / 2);

  struct access entries = { (intptr_t)&tables->entries,
                            size,
                            size * count,
                            { { count > 1 ? size : 0, count - 1 } } };
  if (!is_plain && choose (seed, 3) == 0)
    entries.step = 0;
  else if (choose (seed, 3) == 0)
    record.table = add_outer_table (seed, guard, tables, &entries);
  const size_t table = add_record (guard, record, entries);

  struct access row = {
    ARENA / 2 - middle * WORD, WORD, 0, { { WORD, choose (seed, WIDEST) } }
  };
  if (!is_plain)
    {
      row.step = ((intptr_t)choose (seed, 3) - 1) * WORD;
      row.inner[0].step *= (intptr_t)choose (seed, 2) * 4 - 2;
      row.size >>= choose (seed, 2);
    }
  return add_record (guard, (struct dswp_footprint){ .table = table + 1 },
                     row);
}

/* Compare random rows with themselves, with others, or with an array.  If
 * IS_PLAIN, the guard must find the longest stretch.  */
static void
compare_random_rows (bool is_plain)
{
  unsigned whole = 0, partial = 0, none = 0;
  for (uint64_t seed = 0, done = 0; done < CASES; done++)
    {
      struct tables tables[2];
      struct guard guard = {};
      const uintptr_t end = 1 + choose (&seed, ORACLE_TRIPS);
      const uintptr_t first = choose (&seed, 2) ? choose (&seed, end) : 0;
      const size_t one = add_random_rows (&seed, &guard, &tables[0], is_plain);
      size_t other = one;
      if (!is_plain && choose (&seed, 4) == 0)
        other = add_access (
            &guard, (struct access){ ARENA / 2, WORD, WORD, { { 0 } } });
      else if (choose (&seed, 3))
        other = add_random_rows (&seed, &guard, &tables[1], is_plain);
      add_check (&guard,
                 choose (&seed, 4) ? DSWP_CHECK_IN_STEP : DSWP_CHECK_APART,
                 one, other);

      const uintptr_t found = reach (&guard, first, end);
      const uintptr_t truth = true_reach (&guard, first, end);
      EXPECT (is_plain ? found == truth : found <= truth);
      if (found == end && is_plain)
        expect_tight_hull (&guard, one, first, end);
      *(found == end ? &whole : found == first ? &none : &partial) += 1;
    }
  EXPECT (whole > CASES / 20 && partial > CASES / 20 && none > CASES / 20);
}

static void
dense_rows_get_the_longest_stretch (void)
{
  emulators_lack ("a test for readable memory");
  compare_random_rows (true);
}

static void
no_rows_get_too_long_a_stretch (void)
{
  compare_random_rows (false);
}

/* A guard that compares the rows in TABLE with each other.  */
static struct guard
guard_of_rows (const void *table, bool is_sure)
{
  struct guard guard = {};
  add_record (&guard,
              (struct dswp_footprint){ .scale = 1, .is_sure = is_sure },
              (struct access){ (intptr_t)table, WORD, WORD, { { 0 } } });
  add_record (&guard, (struct dswp_footprint){ .table = 1 },
              (struct access){ 0, WORD, 0, { { WORD, WIDEST - 1 } } });
  add_check (&guard, DSWP_CHECK_IN_STEP, 1, 1);
  return guard;
}

static void
one_overlap_is_found_among_many_rows (void)
{
  static uintptr_t rows[MANY_ROWS];
  for (uint64_t seed = 0, stride = 1; stride < MANY_ROWS; stride *= 3)
    {
      for (size_t index = 0; index < MANY_ROWS; index++)
        rows[index] = BASE + index * stride % MANY_ROWS * 2 * WIDEST * WORD;
      struct guard guard = guard_of_rows (rows, true);
      EXPECT (reach (&guard, 0, MANY_ROWS) == MANY_ROWS);

      const size_t later = 1 + choose (&seed, MANY_ROWS - 1);
      const size_t earlier = choose (&seed, later);
      rows[later] = rows[earlier] + (uintptr_t)WIDEST * WORD - 1;
      EXPECT (reach (&guard, 0, MANY_ROWS) == later);
      EXPECT (reach (&guard, earlier + 1, MANY_ROWS) == MANY_ROWS);
      rows[later]++;
      EXPECT (reach (&guard, 0, MANY_ROWS) == MANY_ROWS);
    }
}

static void
many_shared_rows_never_pass (void)
{
  static uintptr_t rows[MANY_ROWS];
  for (size_t index = 0; index < MANY_ROWS; index++)
    rows[index] = BASE;
  struct guard guard = guard_of_rows (rows, true);
  EXPECT (reach (&guard, 0, MANY_ROWS) <= 1);
}

static void
unreadable_tables_fail_without_a_fault (void)
{
  const size_t page = getpagesize ();
  const char *memory = fenced_memory (page);
  const void *const tables[]
      = { nullptr, memory - WORD, memory + page - WORD };
  for (size_t index = 0; index < LENGTH (tables); index++)
    {
      struct guard guard = guard_of_rows (tables[index], false);
      EXPECT (reach (&guard, 0, 2) == 0);
    }
  emulators_lack ("a test for readable memory");
  struct guard last_entry = guard_of_rows (memory + page - WORD, false);
  EXPECT (reach (&last_entry, 0, 1) == 1);
}

static void
unreadable_second_tables_fail_without_a_fault (void)
{
  static const uintptr_t rows[] = { BASE, 2L * BASE };
  const void *outer[]
      = { &rows[0], &rows[1], fenced_memory (getpagesize ()) - WORD };
  struct guard guard = {};
  add_record (&guard, (struct dswp_footprint){ .scale = 1, .is_sure = true },
              (struct access){ (intptr_t)outer, WORD, WORD, { { 0 } } });
  add_record (&guard, (struct dswp_footprint){ .scale = 1, .table = 1 },
              (struct access){ .size = WORD });
  add_record (&guard, (struct dswp_footprint){ .table = 2 },
              (struct access){ .size = WORD });
  add_check (&guard, DSWP_CHECK_IN_STEP, 2, 2);
  EXPECT (reach (&guard, 0, 3) < 3);
  outer[2] = nullptr;
  EXPECT (reach (&guard, 0, 3) < 3);
  emulators_lack ("a test for readable memory");
  EXPECT (reach (&guard, 0, 2) == 2);
}

static void
table_of_a_skipped_access_is_not_read (void)
{
  struct guard guard = guard_of_rows (nullptr, true);
  guard.extents[1].access.size = 0;
  EXPECT (reach (&guard, 0, MANY_ROWS) == MANY_ROWS);
}

const struct scenario scenarios[] = {
  SCENARIO (dense_rows_get_the_longest_stretch, with_defaults),
  SCENARIO (no_rows_get_too_long_a_stretch, with_defaults),
  SCENARIO (one_overlap_is_found_among_many_rows, with_defaults),
  SCENARIO (many_shared_rows_never_pass, with_defaults),
  SCENARIO (unreadable_tables_fail_without_a_fault, with_defaults),
  SCENARIO (unreadable_second_tables_fail_without_a_fault, with_defaults),
  SCENARIO (table_of_a_skipped_access_is_not_read, with_defaults),
  { 0 },
};
