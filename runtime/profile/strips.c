/* Following all the iterations of a regular loop at once.  An access that can
   meet no other in a different iteration is followed as one strip of memory,
   in which neighbouring cells are mostly alike.  The rest are played through
   in order, so the dependences are the same as with a hook for each.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/profile/thread.h"
#include <sys/param.h>

struct regular_loop
{
  struct thread *thread;
  struct strip *strips, *end;
  uintptr_t trips;
};

static void
announce (uint64_t place, uintptr_t address, uintptr_t size, intptr_t step,
          bool is_write)
{
  struct thread *thread = dswp_begin_hook ();
  if (!thread)
    return;
  thread->strips[thread->strip_count++]
      = (struct strip){ address,  size, step, dswp_point_of (place),
                        is_write, false };
  thread->is_cut_short |= thread->strip_count == MOST_STRIPS;
  dswp_end_hook (thread, 0);
}

void
DSWP_profile_reads_1 (uint64_t place, uintptr_t address, uintptr_t size,
                      uintptr_t ticks)
{
  announce (place, address, size, ticks, false);
}

void
DSWP_profile_writes_1 (uint64_t place, uintptr_t address, uintptr_t size,
                       uintptr_t ticks)
{
  announce (place, address, size, ticks, true);
}

static uintptr_t
stride_of (const struct strip *strip)
{
  return strip->step < 0 ? -(uintptr_t)strip->step : (uintptr_t)strip->step;
}

static uintptr_t
lowest_of (const struct strip *strip, uintptr_t trips)
{
  return strip->address + (strip->step < 0 ? strip->step * (trips - 1) : 0);
}

static uintptr_t
extent_of (const struct strip *strip, uintptr_t trips)
{
  return stride_of (strip) * (trips - 1) + strip->size;
}

/* Whether the order of ONE and OTHER may matter.  */
static bool
may_meet (const struct strip *one, const struct strip *other, uintptr_t trips)
{
  const uintptr_t gap = lowest_of (other, trips) - lowest_of (one, trips);
  return (one->is_write || other->is_write)
         && (gap < extent_of (one, trips) || -gap < extent_of (other, trips));
}

/* Whether they keep to one element in each iteration.  */
static bool
are_in_step (const struct strip *one, const struct strip *other)
{
  return one->step == other->step
         && MAX (one->address + one->size, other->address + other->size)
                    - MIN (one->address, other->address)
                <= stride_of (one);
}

static void
find_tangles (const struct regular_loop *loop)
{
  for (bool has_grown = true; has_grown;)
    {
      has_grown = false;
      for (struct strip *one = loop->strips; one < loop->end; one++)
        for (const struct strip *other = loop->strips;
             !one->is_tangled && other < loop->end; other++)
          if (may_meet (one, other, loop->trips)
              && (other->is_tangled || !are_in_step (one, other)))
            has_grown = one->is_tangled = true;
    }
}

static void
follow_whole (const struct regular_loop *loop, const struct strip *strip)
{
  struct access access = {
    loop->thread, strip->point, lowest_of (strip, loop->trips), 1, 1, 0
  };
  if (stride_of (strip) > strip->size)
    {
      for (uintptr_t left = loop->trips; left;
           left--, access.address += stride_of (strip))
        dswp_touch (&access, strip->size, strip->is_write);
      return;
    }
  access.times = strip->step ? 1 : loop->trips;
  access.element = stride_of (strip);
  dswp_touch (&access, extent_of (strip, loop->trips), strip->is_write);
}

/* Follow the tangled strips in ITERATION, which stands for TIMES.  */
static void
follow_iteration (const struct regular_loop *loop, uintptr_t iteration,
                  uint64_t times)
{
  for (const struct strip *strip = loop->strips; strip < loop->end; strip++)
    if (strip->is_tangled)
      dswp_touch (&(struct access){ loop->thread, strip->point,
                                    strip->address + strip->step * iteration,
                                    times, times, 0 },
                  strip->size, strip->is_write);
}

void
DSWP_profile_sweep_1 (uint64_t place, uintptr_t address, uintptr_t size,
                      uintptr_t ticks)
{
  struct thread *thread = dswp_begin_hook ();
  if (!thread)
    return;
  struct strip *end = thread->strips + thread->strip_count;
  const struct regular_loop loop = { thread, end - size, end, address };
  thread->strip_count -= size;
  find_tangles (&loop);
  dswp_leave (thread, (uint32_t)place - 1);
  dswp_iterate (thread, place);
  /* If no tangled strip moves, every iteration after the first is alike.  */
  uintptr_t played = MIN (loop.trips, 2);
  for (const struct strip *strip = loop.strips; strip < end; strip++)
    if (!strip->is_tangled)
      follow_whole (&loop, strip);
    else if (strip->step)
      played = loop.trips;
  for (uintptr_t iteration = 0; iteration < played && !thread->is_cut_short;
       iteration++)
    {
      if (iteration)
        dswp_iterate (thread, place);
      follow_iteration (&loop, iteration,
                        iteration + 1 < played ? 1 : loop.trips - iteration);
    }
  /* Its time is spread evenly over its iterations.  */
  struct frame *frame = &thread->frames[thread->depth];
  thread->counters[frame->point].iterations += loop.trips - played;
  thread->ticks += (uint64_t)ticks * loop.trips;
  frame->longest = ticks;
  frame->ticks_resumed = thread->ticks;
  dswp_end_hook (thread, 0);
}
