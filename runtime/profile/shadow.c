/* The pages of shadow memory.  Each has address space for its finest cells,
   so that they can be split where they are.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/profile/shadow.h"
#include "runtime/system/atomics.h"
#include "runtime/system/memory.h"
#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>

constexpr int COARSEST_GRAIN = 3;
constexpr int ARENA_BYTES = 16 << 20;
constexpr int FIXED_ALLOWANCE = 256 << 20;
constexpr int ALLOWANCE_PER_PAGE = 3 * SHADOW_PAGE_BYTES;

/* These only count, so their order does not matter.  */
static atomic_size_t bytes_in_use, most_pages;

void *
dswp_reserve (size_t size)
{
  const int saved_errno = errno;
  void *memory = dswp_map (size);
  if (memory)
    madvise (memory, size, MADV_NOHUGEPAGE);
  errno = saved_errno;
  return memory;
}

void *
dswp_arena_take (struct arena *arena, size_t size)
{
  size = roundup (size, sizeof (uint64_t));
  if (arena->left < size)
    {
      const size_t bytes = MAX (size, (size_t)ARENA_BYTES);
      char *memory = dswp_reserve (bytes);
      if (!memory)
        return nullptr;
      *arena = (struct arena){ memory, bytes };
    }
  arena->left -= size;
  arena->next += size;
  return arena->next - size;
}

static size_t
cell_count (unsigned grain)
{
  return SHADOW_PAGE_BYTES >> grain;
}

/* Take BYTES from the allowance, if it has them.  */
static bool
afford (size_t bytes)
{
  const size_t pages = load_relaxed (&most_pages);
  if (load_relaxed (&bytes_in_use) + bytes
      > FIXED_ALLOWANCE + pages * ALLOWANCE_PER_PAGE)
    return false;
  add_relaxed (&bytes_in_use, bytes);
  return true;
}

static struct page **
link_to (struct shadow *shadow, uintptr_t number)
{
  struct page **link = &shadow->buckets[number % PAGE_BUCKETS];
  while (*link && (*link)->number != number)
    link = &(*link)->next;
  return link;
}

struct page *
dswp_shadow_page (struct shadow *shadow, uintptr_t number)
{
  struct page **link = link_to (shadow, number);
  if (*link)
    return *link;
  if (++shadow->page_count > load_relaxed (&most_pages))
    store_relaxed (&most_pages, shadow->page_count);
  struct page *page = dswp_arena_take (&shadow->pages, sizeof *page);
  struct cell *cells
      = dswp_arena_take (&shadow->cells, cell_count (0) * sizeof *cells);
  if (!page || !cells || !afford (cell_count (COARSEST_GRAIN) * sizeof *cells))
    return nullptr;
  *page = (struct page){ number, COARSEST_GRAIN, cells, nullptr };
  return *link = page;
}

bool
dswp_shadow_split (struct page *page, uintptr_t bounds)
{
  for (; bounds % (1U << page->grain); page->grain--)
    {
      if (!afford (cell_count (page->grain) * sizeof *page->cells))
        return false;
      for (size_t index = cell_count (page->grain - 1); index-- > 0;)
        page->cells[index] = page->cells[index / 2];
    }
  return true;
}

void
dswp_shadow_forget (struct shadow *shadow, uintptr_t address, uintptr_t size)
{
  for (uintptr_t part; size; address += part, size -= part)
    {
      part = dswp_bytes_in_page (address, size);
      struct page *page = *link_to (shadow, address >> SHADOW_PAGE_BITS);
      if (!page)
        continue;
      dswp_shadow_split (page, address | part);
      const size_t offset = address % SHADOW_PAGE_BYTES;
      const size_t first = howmany (offset, 1U << page->grain);
      const size_t end = (offset + part) >> page->grain;
      if (first < end)
        memset (page->cells + first, 0, (end - first) * sizeof *page->cells);
    }
}
