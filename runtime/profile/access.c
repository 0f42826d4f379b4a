/* The hooks that follow memory.

   A cell has room for one read, but a write must be ordered after the reads of
   earlier iterations of every open loop.  So a read that replaces one from an
   earlier iteration leaves a *mark* for that loop, by its number in the nest,
   and keeps the earlier point.  The last mark serves all deeper loops.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/profile/thread.h"
#include <string.h>
#include <sys/param.h>

constexpr int TIME_SHIFT = POINT_BITS + MARK_BITS;
constexpr int HALF_OF_MARKS = (1 << MARK_BITS) - 1;
constexpr int MARK_COUNT = 2 * MARK_BITS;
/* How many frames are looked at in turn, before bisecting.  */
constexpr int NEAR_FRAMES = 8;
/* An access to a page that was not used lately is taken to miss the cache.
 */
constexpr int MISS_TICKS = 100 * DSWP_PROFILE_TICKS_PER_CYCLE;

#define IN_LINE static inline __attribute__ ((always_inline))

IN_LINE uint64_t
time_in (uint64_t word)
{
  return word >> TIME_SHIFT;
}

IN_LINE uint32_t
point_in (uint64_t word)
{
  return word >> MARK_BITS & (MOST_POINTS - 1);
}

IN_LINE uint64_t
stamp (const struct thread *thread, uint32_t point)
{
  return thread->now << TIME_SHIFT | (uint64_t)point << MARK_BITS;
}

/* The innermost frame that was open at TIME.  */
IN_LINE const struct frame *
frame_at (const struct thread *thread, uint64_t time)
{
  const struct frame *high = &thread->frames[thread->depth];
  for (int step = 0; step < NEAR_FRAMES; step++, high--)
    if (high->began <= time)
      return high;
  const struct frame *low = thread->frames;
  while (low < high)
    {
      const struct frame *middle = high - (high - low) / 2;
      if (middle->began <= time)
        low = middle;
      else
        high = middle - 1;
    }
  return low;
}

/* Shorten the span from *LOW up to *HIGH, which has VALUE, so that it is all
   inside or all outside that from BEGIN up to END.  Return which.  */
IN_LINE bool
narrow (uint64_t *low, uint64_t *high, uint64_t value, uint64_t begin,
        uint64_t end)
{
  *low = MAX (*low, end <= value ? end : begin <= value ? begin : 0);
  *high = MIN (*high, value < begin ? begin : value < end ? end : UINT64_MAX);
  return begin <= value && value < end;
}

/* Make MEMO be for an access to ADDRESS by the point TO, after one by FROM
   at TIME.  */
static void
classify (struct memo *memo, struct thread *thread, uint32_t to,
          uintptr_t address, enum dswp_relation relation, uint32_t from,
          uint64_t time)
{
  const struct frame *frame = time ? frame_at (thread, time) : thread->frames;
  const bool is_innermost = frame == &thread->frames[thread->depth];
  struct fact_key key = { from, to, frame->point,
                          .to_child = is_innermost ? 0 : frame[1].point,
                          .relation = relation };
  uint64_t first = frame->began, end = is_innermost ? first : frame[1].began;
  key.is_carried = narrow (&first, &end, time, frame->began, frame->resumed);
  for (uint32_t index = MIN (frame->child_count, REMEMBERED_CHILDREN);
       !key.is_carried && index-- > 0;)
    {
      const struct child *child = &frame->children[index];
      if (narrow (&first, &end, time, child->began, child->ended))
        key.from_child = child->point;
    }
  uint64_t low = 0, high = UINT64_MAX;
  for (const struct variable *variable
       = &thread->variables[frame->first_variable];
       !key.variable && variable < &thread->variables[frame->end_variable];
       variable++)
    if (narrow (&low, &high, address, variable->address,
                variable->address + variable->size))
      key.variable = variable->point;
  *memo = (struct memo){ memo->fact && dswp_same_key (&memo->fact->key, &key)
                             ? memo->fact
                             : dswp_find_fact (thread, &key),
                         first,
                         end,
                         low,
                         high,
                         frame + 1,
                         frame[1].began };
}

/* Count that ACCESS follows one by the point FROM at TIME.  */
IN_LINE void
note (struct access access, enum dswp_relation relation, uint32_t from,
      uint64_t time)
{
  struct memo *memo = &access.thread->memos[access.point][relation];
  if (time < memo->first_time || time >= memo->end_time
      || access.address < memo->low || access.address >= memo->high
      || memo->open->began != memo->opened || memo->fact->key.from != from)
    classify (memo, access.thread, access.point, access.address, relation,
              from, time);
  struct fact *fact = memo->fact;
  fact->count += access.times;
  if (fact->key.is_carried && fact->to_time != memo->open[-1].resumed
      && fact->from_time != time)
    {
      fact->iterations += access.iterations;
      fact->from_time = time;
      fact->to_time = memo->open[-1].resumed;
    }
}

IN_LINE unsigned
mark_of (const struct frame *loop)
{
  return 1U << (MIN (loop->loop_count, MARK_COUNT) - 1);
}

/* The marks of CELL that still count, if FRAME holds its last read and the
   present access; with one for FRAME if those are in different iterations.  */
IN_LINE unsigned
marks_of (struct cell cell, const struct frame *frame)
{
  const unsigned stored = (cell.write & HALF_OF_MARKS) << MARK_BITS
                          | (cell.read & HALF_OF_MARKS);
  return (stored & ((1U << MIN (frame->loop_count, MARK_COUNT)) - 1))
         | (time_in (cell.read) < frame->resumed ? mark_of (frame) : 0);
}

IN_LINE void
note_last_write (struct access access, enum dswp_relation relation,
                 struct cell cell)
{
  note (access, relation, point_in (cell.write), time_in (cell.write));
}

IN_LINE struct cell
read_cell (struct access access, struct cell cell)
{
  note_last_write (access, DSWP_READ_AFTER_WRITE, cell);
  const unsigned marks
      = cell.read
            ? marks_of (cell, frame_at (access.thread, time_in (cell.read)))
            : 0;
  return (struct cell){
    (cell.write & ~(uint64_t)HALF_OF_MARKS) | marks >> MARK_BITS,
    stamp (access.thread, marks ? point_in (cell.read) : access.point)
        | (marks & HALF_OF_MARKS)
  };
}

/* Count that ACCESS follows a read by FROM in an earlier iteration of each
   loop around FRAME that has one of MARKS.  */
static void
note_marks (struct access access, uint32_t from, const struct frame *frame,
            unsigned marks)
{
  const struct frame *frames = access.thread->frames;
  for (const struct frame *loop = &frames[frame->loop];
       loop != frames && marks; loop = &frames[loop[-1].loop])
    {
      if ((marks & mark_of (loop)) && loop->began < loop->resumed)
        note (access, DSWP_WRITE_AFTER_READ, from, loop->resumed - 1);
      if (loop->loop_count <= MARK_COUNT)
        marks &= ~mark_of (loop);
    }
}

IN_LINE struct cell
write_cell (struct access access, struct cell cell)
{
  if (time_in (cell.write))
    note_last_write (access, DSWP_WRITE_AFTER_WRITE, cell);
  if (cell.read)
    {
      const uint64_t time = time_in (cell.read);
      const struct frame *frame = frame_at (access.thread, time);
      const unsigned marks = marks_of (cell, frame);
      if (marks)
        note_marks (access, point_in (cell.read), frame, marks);
      else
        note (access, DSWP_WRITE_AFTER_READ, point_in (cell.read), time);
    }
  return (struct cell){ stamp (access.thread, access.point), 0 };
}

IN_LINE struct page **
recent_page (struct access access)
{
  const uintptr_t number = access.address >> SHADOW_PAGE_BITS;
  return &access.thread->shadow
              .recent[(number ^ number / RECENT_PAGES) % RECENT_PAGES];
}

IN_LINE struct page *
page_of (struct access access)
{
  const uintptr_t number = access.address >> SHADOW_PAGE_BITS;
  struct page **recent = recent_page (access);
  if (!*recent || (*recent)->number != number)
    {
      *recent = dswp_shadow_page (&access.thread->shadow, number);
      access.thread->ticks += MISS_TICKS;
      access.thread->is_cut_short |= !*recent;
    }
  return *recent;
}

/* Follow an access to SIZE bytes that are all in PAGE.  */
IN_LINE void
touch_cells (struct access access, struct page *page, uintptr_t size,
             bool is_write)
{
  const uintptr_t bounds = access.address | size;
  const bool is_partial = (bounds & ((1U << page->grain) - 1))
                          && !dswp_shadow_split (page, bounds);
  const uintptr_t offset = access.address % SHADOW_PAGE_BYTES;
  struct cell *cell = &page->cells[offset >> page->grain];
  const struct cell *last = &page->cells[(offset + size - 1) >> page->grain];
  if (is_partial)
    access.thread->is_coarse = true;
  while (cell <= last)
    {
      const struct cell old = *cell, *end = cell + 1;
      while (end <= last && end->write == old.write && end->read == old.read)
        end++;
      if (access.element)
        access.times
            = howmany ((uintptr_t)(end - cell) << page->grain, access.element);
      /* A write to part of a cell passes on the rest.  */
      if (is_write && is_partial)
        note_last_write (access, DSWP_READ_AFTER_WRITE, old);
      const struct cell new
          = is_write ? write_cell (access, old) : read_cell (access, old);
      while (cell < end)
        *cell++ = new;
    }
}

/* No more than its first page is read, since it may have no end.  */
static uintptr_t
string_size (uintptr_t address)
{
  const uintptr_t most = dswp_bytes_in_page (address, SHADOW_PAGE_BYTES);
  /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
  return address ? strnlen ((const char *)address, most - 1) + 1 : 0;
}

[[gnu::noinline]] static void
touch_all (const struct access *whole, uintptr_t size, bool is_write)
{
  struct access access = *whole;
  if (size == DSWP_PROFILE_STRING)
    size = string_size (access.address);
  for (struct page *page; size && (page = page_of (access));)
    {
      const uintptr_t part = dswp_bytes_in_page (access.address, size);
      touch_cells (access, page, part, is_write);
      access.address += part;
      size -= part;
    }
}

/* Most accesses are to one whole cell of a page that was used lately.  */
IN_LINE void
touch (struct access access, uintptr_t size, bool is_write)
{
  const struct page *page = *recent_page (access);
  if (!page || page->number != access.address >> SHADOW_PAGE_BITS
      || size != 1U << page->grain || (access.address & (size - 1)))
    {
      const struct access copy = access;
      touch_all (&copy, size, is_write);
      return;
    }
  struct cell *cell
      = &page->cells[access.address % SHADOW_PAGE_BYTES >> page->grain];
  *cell = is_write ? write_cell (access, *cell) : read_cell (access, *cell);
}

void
dswp_touch (const struct access *access, uintptr_t size, bool is_write)
{
  touch (*access, size, is_write);
}

IN_LINE void
touch_once (uint64_t place, uintptr_t address, uintptr_t size, uintptr_t ticks,
            bool is_write)
{
  struct thread *thread = dswp_begin_hook ();
  if (!thread)
    return;
  touch ((struct access){ thread, dswp_point_of (place), address, 1, 1, 0 },
         size, is_write);
  dswp_end_hook (thread, ticks);
}

void
DSWP_profile_read_1 (uint64_t place, uintptr_t address, uintptr_t size,
                     uintptr_t ticks)
{
  touch_once (place, address, size, ticks, false);
}

void
DSWP_profile_write_1 (uint64_t place, uintptr_t address, uintptr_t size,
                      uintptr_t ticks)
{
  touch_once (place, address, size, ticks, true);
}

void
DSWP_profile_forget_1 (uint64_t, uintptr_t address, uintptr_t size,
                       uintptr_t ticks)
{
  struct thread *thread = dswp_begin_hook ();
  if (!thread)
    return;
  if (address)
    dswp_shadow_forget (&thread->shadow, address, size);
  dswp_end_hook (thread, ticks);
}

void
DSWP_profile_declare_1 (uint64_t place, uintptr_t address, uintptr_t size,
                        uintptr_t ticks)
{
  struct thread *thread = dswp_begin_hook ();
  if (!thread)
    return;
  dswp_shadow_forget (&thread->shadow, address, size);
  uint32_t *end = &thread->frames[thread->depth].end_variable;
  thread->variables[(*end)++]
      = (struct variable){ address, size, dswp_point_of (place) };
  thread->is_cut_short |= *end == MOST_VARIABLES;
  dswp_end_hook (thread, ticks);
}
