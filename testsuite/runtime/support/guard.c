/* Building guards, and the oracle.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/runtime/support/guard.h"
#include "runtime/guard/guard.h"
#include <string.h>
#include <sys/mman.h>

/* A footprint, after the tables that lead to it.  */
struct path
{
  const struct guard *guard;
  size_t levels[DSWP_MAX_TABLES + 1];
  size_t count;
};

size_t
add_record (struct guard *guard, struct dswp_footprint record,
            struct access access)
{
  const size_t index = guard->footprint_count++;
  EXPECT (index < MOST_FOOTPRINTS);
  record.offset = index * sizeof *guard->extents;
  for (size_t loop = record.inner_loops; loop < MOST_INNER_LOOPS; loop++)
    if (access.inner[loop].step)
      record.inner_loops = loop + 1;
  guard->footprints[index] = record;
  guard->extents[index].access = access;
  return index;
}

size_t
add_access (struct guard *guard, struct access access)
{
  return add_record (guard, (struct dswp_footprint){ 0 }, access);
}

void
add_check (struct guard *guard, enum dswp_check_kind kind, size_t first,
           size_t second)
{
  EXPECT (guard->check_count < MOST_CHECKS);
  guard->checks[guard->check_count++]
      = (struct dswp_check){ first, second, kind };
}

void
install_guard (struct dswp_loop *loop, const struct guard *guard)
{
  loop->footprint_count = guard->footprint_count;
  loop->footprints = guard->footprints;
  loop->check_count = guard->check_count;
  loop->checks = guard->checks;
}

uintptr_t
reach (struct guard *guard, uintptr_t first, uintptr_t end)
{
  struct dswp_loop loop = {};
  install_guard (&loop, guard);
  const uintptr_t found = dswp_guard_reach (&loop, guard->extents, first, end);
  EXPECT (first <= found && found <= end);
  return found;
}

static intptr_t
entry_at (intptr_t address, intptr_t size, bool is_signed)
{
  /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
  const void *place = (const void *)address;
  switch (size)
    {
    case sizeof (int8_t):
      return is_signed ? (intptr_t)*(const int8_t *)place
                       : *(const uint8_t *)place;
    case sizeof (int16_t):
      return is_signed ? (intptr_t)*(const int16_t *)place
                       : *(const uint16_t *)place;
    case sizeof (int32_t):
      return is_signed ? (intptr_t)*(const int32_t *)place
                       : *(const uint32_t *)place;
    default:
      return *(const intptr_t *)place;
    }
}

/* Mark what iteration TRIP touches through LEVEL of PATH, which starts at
 * BASE.  */
static void
mark (struct marks *marks, const struct path *path, size_t level,
      intptr_t base, uintptr_t trip)
{
  const size_t index = path->levels[level];
  const struct dswp_footprint *record = &path->guard->footprints[index];
  const struct access *access = &path->guard->extents[index].access;
  const struct dswp_dimension *inner = access->inner;
  for (uintptr_t row = 0; row <= inner[0].last_index; row++)
    for (uintptr_t column = 0; column <= inner[1].last_index; column++)
      {
        const intptr_t address = base + access->address + trip * access->step
                                 + row * inner[0].step
                                 + column * inner[1].step;
        if (level > 0)
          mark (marks, path, level - 1,
                record->scale
                    * entry_at (address, access->size, record->is_signed),
                trip);
        else
          for (intptr_t byte = address; byte < address + access->size; byte++)
            {
              EXPECT (byte > 0 && byte < ARENA);
              marks->bytes[byte] |= 1U << trip;
            }
      }
}

struct marks
marks_of (const struct guard *guard, size_t footprint, uintptr_t first,
          uintptr_t end)
{
  struct marks marks = {};
  struct path path = { .guard = guard };
  EXPECT (end <= ORACLE_TRIPS);
  for (size_t link = footprint + 1; link;
       link = guard->footprints[link - 1].table)
    path.levels[path.count++] = link - 1;
  for (uintptr_t trip = first; trip < end; trip++)
    mark (&marks, &path, path.count - 1, 0, trip);
  return marks;
}

uintptr_t
true_reach (const struct guard *guard, uintptr_t first, uintptr_t end)
{
  const struct dswp_check *check = guard->checks;
  const struct marks one = marks_of (guard, check->first, first, end);
  const struct marks other = marks_of (guard, check->second, first, end);
  for (size_t at = 0; at < ARENA; at++)
    for (;; end--)
      {
        const unsigned mine = one.bytes[at] & ((1U << end) - 1);
        const unsigned theirs = other.bytes[at] & ((1U << end) - 1);
        if (!mine || !theirs
            || (check->kind == DSWP_CHECK_IN_STEP
                && __builtin_popcount (mine | theirs) == 1))
          break;
      }
  return end;
}

void
expect_tight_hull (const struct guard *guard, size_t footprint,
                   uintptr_t first, uintptr_t end)
{
  static const uint8_t untouched[ARENA];
  const struct marks marks = marks_of (guard, footprint, first, end);
  const uintptr_t low = guard->extents[footprint].low;
  const uintptr_t high = low + guard->extents[footprint].length;
  EXPECT (low < high && high <= ARENA);
  EXPECT (marks.bytes[low] && marks.bytes[high - 1]);
  EXPECT (memcmp (marks.bytes, untouched, low) == 0);
  EXPECT (memcmp (marks.bytes + high, untouched, ARENA - high) == 0);
}

char *
fenced_memory (size_t size)
{
  char *memory = mmap (nullptr, 3 * size, PROT_NONE,
                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  EXPECT (memory != MAP_FAILED);
  EXPECT (mprotect (memory + size, size, PROT_READ) == 0);
  return memory + size;
}
