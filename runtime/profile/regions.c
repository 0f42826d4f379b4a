/* The hooks that follow functions, loops and calls.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/profile/thread.h"
#include <sys/param.h>

/* This leaves time to end every frame.  */
constexpr uint64_t LATEST_TIME = (UINT64_C (1) << TIME_BITS) - MOST_FRAMES;

static void
advance_clock (struct thread *thread)
{
  thread->is_cut_short |= ++thread->now >= LATEST_TIME;
}

static void
relate (struct thread *thread, enum dswp_relation relation, uint32_t from,
        uint32_t to)
{
  struct fact **latest = &thread->memos[to][relation].fact;
  if (!*latest || (*latest)->key.from != from)
    *latest = dswp_find_fact (
        thread,
        &(struct fact_key){ .from = from, .to = to, .relation = relation });
  (*latest)->count++;
}

static struct child *
child_at (struct frame *frame, uint32_t index)
{
  return &frame->children[index % REMEMBERED_CHILDREN];
}

static void
begin_iteration (struct thread *thread, struct frame *frame)
{
  advance_clock (thread);
  frame->resumed = thread->now;
  frame->ticks_resumed = thread->ticks;
  frame->child_count = 0;
  thread->counters[frame->point].iterations++;
}

static void
end_iteration (const struct thread *thread, struct frame *frame)
{
  frame->longest = MAX (frame->longest, thread->ticks - frame->ticks_resumed);
}

static struct frame *
push (struct thread *thread, uint32_t point)
{
  struct frame *parent = &thread->frames[thread->depth++];
  struct frame *frame = parent + 1;
  thread->is_cut_short |= thread->depth == MOST_FRAMES - 1;
  if (parent->child_count)
    relate (thread, DSWP_PRECEDES,
            child_at (parent, parent->child_count - 1)->point, point);
  frame->point = point;
  frame->loop_count = parent->loop_count;
  frame->loop = parent->loop;
  frame->first_variable = parent->first_variable;
  frame->end_variable = parent->end_variable;
  frame->longest = frame->called = 0;
  begin_iteration (thread, frame);
  frame->began = frame->resumed;

  struct counters *counters = &thread->counters[point];
  counters->entries++;
  if (!counters->active++)
    counters->ticks -= thread->ticks;
  return frame;
}

static void
pop (struct thread *thread)
{
  struct frame *frame = &thread->frames[thread->depth--];
  struct frame *parent = frame - 1;
  struct counters *counters = &thread->counters[frame->point];
  if (frame->called && !counters->has_callee)
    thread->ticks
        += (dswp_now () - frame->called) * DSWP_PROFILE_TICKS_PER_NANOSECOND;
  end_iteration (thread, frame);
  if (!--counters->active)
    {
      counters->ticks += thread->ticks;
      counters->span += frame->longest;
    }
  advance_clock (thread);
  *child_at (parent, parent->child_count++)
      = (struct child){ frame->began, thread->now, frame->point };
  frame->began = UINT64_MAX;
}

void
dswp_leave (struct thread *thread, uint32_t depth)
{
  while (thread->depth > depth)
    pop (thread);
}

/* The number of the first point of a function, or 0.  */
static uint32_t
first_point (const char *text, atomic_uintptr_t *first, uintptr_t count)
{
  /* Two threads may both describe it, which only repeats it in the file.  */
  uint32_t point = load_relaxed (first);
  if (!point && (point = dswp_describe (text, count)))
    store_relaxed (first, point);
  return point;
}

uint64_t
DSWP_profile_enter_1 (const char *text, uintptr_t *first, uintptr_t count)
{
  if (!dswp_thread)
    dswp_thread_start ();
  struct thread *thread = dswp_begin_hook ();
  if (!thread)
    return 0;
  const uint32_t point = first_point (text, (atomic_uintptr_t *)first, count);
  if (point)
    {
      const uint32_t caller = thread->frames[thread->depth].point;
      relate (thread, DSWP_CALLS, caller, point);
      thread->counters[caller].has_callee = true;
      struct frame *frame = push (thread, point);
      frame->first_variable = frame->end_variable;
    }
  thread->is_cut_short |= !point;
  dswp_end_hook (thread, 0);
  return (uint64_t)point << DSWP_PROFILE_POINT_SHIFT | thread->depth;
}

void
dswp_iterate (struct thread *thread, uint64_t place)
{
  dswp_leave (thread, (uint32_t)place);
  struct frame *frame = &thread->frames[thread->depth];
  if (thread->depth == (uint32_t)place
      && frame->point == dswp_point_of (place))
    {
      end_iteration (thread, frame);
      begin_iteration (thread, frame);
      return;
    }
  dswp_leave (thread, (uint32_t)place - 1);
  frame = push (thread, dswp_point_of (place));
  frame->loop_count++;
  frame->loop = thread->depth;
}

void
DSWP_profile_iterate_1 (uint64_t place, uintptr_t, uintptr_t, uintptr_t ticks)
{
  struct thread *thread = dswp_begin_hook ();
  if (!thread)
    return;
  dswp_iterate (thread, place);
  dswp_end_hook (thread, ticks);
}

void
DSWP_profile_call_1 (uint64_t place, uintptr_t, uintptr_t, uintptr_t ticks)
{
  struct thread *thread = dswp_begin_hook ();
  if (!thread)
    return;
  thread->ticks += ticks;
  dswp_leave (thread, (uint32_t)place);
  struct frame *frame = push (thread, dswp_point_of (place));
  if (!thread->counters[frame->point].has_callee)
    frame->called = dswp_now ();
  dswp_end_hook (thread, 0);
}

void
DSWP_profile_leave_1 (uint64_t place, uintptr_t, uintptr_t, uintptr_t ticks)
{
  struct thread *thread = dswp_begin_hook ();
  if (!thread)
    return;
  dswp_leave (thread, (uint32_t)place);
  dswp_end_hook (thread, ticks);
}
