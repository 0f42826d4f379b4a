/* The checks that compare no iterations: covers, readable memory, errno and
   streams.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/runtime/support/guard.h"
#include <errno.h>
#include <string.h>
#include <unistd.h>

constexpr int CASES = 50000;
constexpr int MOST_COVERS = 3;
constexpr int MOST_INNER_TRIPS = 6;
/* More than the guard checks to be readable at once.  */
constexpr int LARGE_ARRAY = 32 << 20;

/* An access that does not move.  If IS_PLAIN, it is a run of words.  */
static struct access
random_cover (uint64_t *seed, bool is_plain)
{
  static const intptr_t steps[] = { 4, 8, 16, 16, 24, -8, -16 };
  struct access access = { .address = ARENA / 2, .size = WORD };
  access.address += WORD * choose (seed, MOST_INNER_TRIPS);
  access.inner[0].step = choose (seed, 2) ? WORD : -WORD;
  access.inner[0].last_index = choose (seed, MOST_INNER_TRIPS);
  if (is_plain)
    return access;
  access.address += choose (seed, 2) * WORD / 2;
  access.size = choose (seed, 4) * WORD / 2;
  for (size_t index = 1 + !choose (seed, 3); index--;)
    {
      access.inner[index].step = steps[choose (seed, LENGTH (steps))];
      access.inner[index].last_index = choose (seed, MOST_INNER_TRIPS);
    }
  return access;
}

/* Whether the other footprints of GUARD hold every byte of the first.  */
static bool
is_truly_covered (const struct guard *guard)
{
  static const struct marks none;
  struct marks left = marks_of (guard, 0, 0, 1);
  for (size_t index = 1; index < guard->footprint_count; index++)
    {
      const struct marks cover = marks_of (guard, index, 0, 1);
      for (size_t at = 0; at < ARENA; at++)
        left.bytes[at] &= ~cover.bytes[at];
    }
  return memcmp (&left, &none, sizeof none) == 0;
}

/* Runs of words must be judged exactly, and other shapes safely.  */
static void
covers_agree_with_the_oracle (void)
{
  unsigned passes[2] = {};
  for (uint64_t seed = 0, done = 0; done < CASES; done++)
    {
      const bool is_plain = done % 2;
      struct guard guard = {};
      add_access (&guard, random_cover (&seed, is_plain));
      for (size_t left = 1 + choose (&seed, MOST_COVERS); left; left--)
        add_check (&guard, DSWP_CHECK_COVERS,
                   add_access (&guard, random_cover (&seed, is_plain)), 0);
      const bool holds = reach (&guard, 0, ORACLE_TRIPS);
      EXPECT (holds == is_truly_covered (&guard) || (!holds && !is_plain));
      passes[is_plain] += holds && guard.extents[0].access.size;
    }
  EXPECT (passes[false] > CASES / 100 && passes[true] > CASES / 100);
}

static bool
covers (struct access cover, struct access wanted)
{
  struct guard guard = {};
  add_access (&guard, cover);
  add_check (&guard, DSWP_CHECK_COVERS, 0, add_access (&guard, wanted));
  return reach (&guard, 0, 1);
}

static void
a_field_covers_only_itself (void)
{
  const intptr_t record = 3L * WORD;
  const struct access field = { BASE, WORD, 0, { { record, 9 } } };
  struct access other = field;
  EXPECT (covers (field, other));
  other.inner[0].last_index++;
  EXPECT (!covers (field, other) && covers (other, field));
  other = (struct access){ BASE + WORD, WORD, 0, { { record, 3 } } };
  EXPECT (!covers (field, other));
}

/* How far a check of KIND on ACCESS holds, from FIRST up to END.  */
static uintptr_t
reach_of (enum dswp_check_kind kind, struct access access, uintptr_t first,
          uintptr_t end)
{
  struct guard guard = {};
  add_check (&guard, kind, 0, add_access (&guard, access));
  return reach (&guard, first, end);
}

static void
only_readable_loads_pass (void)
{
  emulators_lack ("a test for readable memory");
  const intptr_t size = 2L * getpagesize ();
  const intptr_t start = (intptr_t)fenced_memory (size);
  unsigned passes = 0;
  for (uint64_t seed = 0, done = 0; done < CASES / 10; done++)
    {
      struct access load = { .address = start, .size = WORD };
      load.address += choose (&seed, 2) * (size - WORD)
                      + choose (&seed, 4L * WORD) - 2L * WORD;
      load.step = (intptr_t)choose (&seed, 2L * WORD + 1) - WORD;
      const uintptr_t end = 1 + choose (&seed, ORACLE_TRIPS);
      const uintptr_t first = choose (&seed, end);
      uintptr_t truth = first;
      for (intptr_t at = load.address + first * load.step;
           truth < end && at >= start && at + WORD <= start + size;
           at += load.step)
        truth++;
      const uintptr_t found = reach_of (DSWP_CHECK_READABLE, load, first, end);
      EXPECT (truth == end ? found == end : found <= truth);
      passes += found == end;
    }
  EXPECT (passes > CASES / 100 && passes < CASES / 12);
  EXPECT (
      !reach_of (DSWP_CHECK_READABLE, (struct access){ .size = WORD }, 0, 1));
}

/* Without a trip count, windows follow each other until near the fence.  */
static void
large_arrays_are_checked_in_windows (void)
{
  emulators_lack ("a test for readable memory");
  const intptr_t start = (intptr_t)fenced_memory (LARGE_ARRAY);
  const uintptr_t count = LARGE_ARRAY / WORD;
  const struct access loads[]
      = { { start, WORD, WORD, { { 0 } } },
          { start + LARGE_ARRAY - WORD, WORD, -WORD, { { 0 } } } };
  for (size_t index = 0; index < LENGTH (loads); index++)
    {
      uintptr_t done = 0, windows = 0;
      for (uintptr_t end; (end = reach_of (DSWP_CHECK_READABLE, loads[index],
                                           done, DSWP_UNCOUNTED))
                          > done;
           done = end)
        windows++;
      EXPECT (windows > 1 && done > count / 2 && done <= count);
      EXPECT (reach_of (DSWP_CHECK_READABLE, loads[index], count - 2, count)
              == count);
    }
}

static bool
passes_at (enum dswp_check_kind kind, const void *address)
{
  return reach_of (
      kind, (struct access){ .address = (intptr_t)address, .size = 1 }, 0, 1);
}

static void
errno_is_told_from_other_integers (void)
{
  static int other;
  EXPECT (passes_at (DSWP_CHECK_NOT_IN_LIBC, &other));
  EXPECT (!passes_at (DSWP_CHECK_NOT_IN_LIBC, &errno));
}

static void
only_streams_on_descriptors_pass (void)
{
  emulators_lack ("a test for readable memory");
  static char text[] = "text";
  FILE *file = tmpfile (), *memory = fmemopen (text, sizeof text, "r+");
  FILE *custom = fopencookie (nullptr, "r+", (cookie_io_functions_t){ 0 });
  const char *unreadable = fenced_memory (getpagesize ()) - WORD;
  EXPECT (file && memory && custom);
  for (int kind = DSWP_CHECK_INPUT; kind <= DSWP_CHECK_OUTPUT; kind++)
    {
      EXPECT (passes_at (kind, file) && passes_at (kind, nullptr));
      EXPECT (!passes_at (kind, memory) && !passes_at (kind, custom));
      EXPECT (!passes_at (kind, unreadable));
    }
  stdout = memory;
  EXPECT (passes_at (DSWP_CHECK_INPUT, nullptr)
          && !passes_at (DSWP_CHECK_OUTPUT, nullptr));
  stdin = memory;
  EXPECT (!passes_at (DSWP_CHECK_INPUT, nullptr));
}

static bool
may_read_ahead (const FILE *input, const FILE *output)
{
  struct guard guard = {};
  add_access (&guard,
              (struct access){ .address = (intptr_t)input, .size = 1 });
  add_access (&guard,
              (struct access){ .address = (intptr_t)output, .size = 1 });
  add_check (&guard, DSWP_CHECK_STREAMS_APART, 0, 1);
  return reach (&guard, 0, 1);
}

static void
only_another_regular_file_is_read_ahead (void)
{
  emulators_lack ("a test for readable memory");
  int ends[2];
  FILE *file = tmpfile (), *other = tmpfile ();
  EXPECT (file && other && pipe (ends) == 0);
  const int copy = dup (fileno (file));
  EXPECT (copy >= 0);
  FILE *same = fdopen (copy, "w");
  FILE *source = fdopen (ends[0], "r"), *sink = fdopen (ends[1], "w");
  EXPECT (same && source && sink);
  EXPECT (may_read_ahead (file, other) && may_read_ahead (file, sink));
  EXPECT (!may_read_ahead (file, file) && !may_read_ahead (file, same));
  EXPECT (!may_read_ahead (source, other));
  stdin = file;
  stdout = other;
  EXPECT (may_read_ahead (nullptr, nullptr)
          && !may_read_ahead (nullptr, same));
  stdin = source;
  EXPECT (!may_read_ahead (nullptr, nullptr));
}

const struct scenario scenarios[] = {
  SCENARIO (covers_agree_with_the_oracle, with_defaults),
  SCENARIO (a_field_covers_only_itself, with_defaults),
  SCENARIO (only_readable_loads_pass, with_defaults),
  SCENARIO (large_arrays_are_checked_in_windows, with_defaults),
  SCENARIO (errno_is_told_from_other_integers, with_defaults),
  SCENARIO (only_streams_on_descriptors_pass, with_defaults),
  SCENARIO (only_another_regular_file_is_read_ahead, with_defaults),
  { 0 },
};
