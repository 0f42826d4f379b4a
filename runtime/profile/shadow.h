/* Shadow memory: when each place was last written and read, and by what.

   A page has a cell for each 8 bytes, which makes twice its size, until a
   smaller access splits its cells.  All threads together may use three times
   the pages that the busiest has touched, and a fixed amount.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include <stddef.h>
#include <stdint.h>

constexpr int TIME_BITS = 38;
constexpr int POINT_BITS = 20;
constexpr int MARK_BITS = 6;
constexpr int SHADOW_PAGE_BITS = 12;
constexpr int SHADOW_PAGE_BYTES = 1 << SHADOW_PAGE_BITS;
constexpr int RECENT_PAGES = 1 << 10;
constexpr int PAGE_BUCKETS = 1 << 18;

/* Each word holds, from the top: a time, a point, and half of the marks that
   access.c keeps.  */
struct cell
{
  uint64_t write;
  uint64_t read;
};

struct page
{
  uintptr_t number;
  /* A cell stands for 1 << GRAIN bytes.  */
  unsigned grain;
  struct cell *cells;
  struct page *next;
};

/* Memory that is handed out and never taken back.  */
struct arena
{
  char *next;
  size_t left;
};

/* All zero when empty.  */
struct shadow
{
  struct page *recent[RECENT_PAGES];
  struct page *buckets[PAGE_BUCKETS];
  struct arena pages, cells;
  size_t page_count;
};

/* SIZE zeroed bytes that cost nothing until they are used, or null.  The
   profiler stays out of the program's heap.  */
void *dswp_reserve (size_t size);
void *dswp_arena_take (struct arena *arena, size_t size);

/* The page NUMBER, which is added if need be; or null if memory is out.  */
struct page *dswp_shadow_page (struct shadow *shadow, uintptr_t number);

/* Split the cells of PAGE until BOUNDS is a multiple of their size.  Return
   false if memory is out.  */
bool dswp_shadow_split (struct page *page, uintptr_t bounds);

void dswp_shadow_forget (struct shadow *shadow, uintptr_t address,
                         uintptr_t size);

/* How many of the SIZE bytes at ADDRESS are in its page.  */
static inline uintptr_t
dswp_bytes_in_page (uintptr_t address, uintptr_t size)
{
  const uintptr_t room = SHADOW_PAGE_BYTES - address % SHADOW_PAGE_BYTES;
  return size < room ? size : room;
}
