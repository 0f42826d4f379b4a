/* What the profiler keeps for a thread.  Threads share nothing that they
   watch: an iteration can depend on another through a second thread only by a
   lock or an atomic, and a loop with one is reported as not fully watched.

   A thread's clock ticks whenever a region or an iteration begins or ends.
   The time of an earlier access then tells which region holds both it and the
   present one, and whether they are in different iterations of that.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/profile/hooks.h"
#include "runtime/profile/shadow.h"
#include "runtime/system/atomics.h"
#include "runtime/system/clock.h"

constexpr int MOST_POINTS = 1 << POINT_BITS;
constexpr int MOST_FRAMES = 1 << 18;
constexpr int MOST_VARIABLES = 1 << 18;
/* Signal handlers may add theirs to those of the loop that they interrupt.
 */
constexpr int MOST_STRIPS = 16 * DSWP_PROFILE_MOST_STRIPS;
constexpr int MOST_FACTS = 1 << 19;
constexpr int FACT_BUCKETS = 1 << 16;
/* How many of the regions that have ended in it a frame remembers.  */
constexpr int REMEMBERED_CHILDREN = 4;

/* A relation between the points FROM and TO, within one run of REGION.  */
struct fact_key
{
  uint32_t from, to, region;
  /* The regions directly in REGION that they were in, if any and known.  */
  uint32_t from_child, to_child;
  /* The variable of REGION's function that holds the place, if any.  */
  uint32_t variable;
  /* An enum dswp_relation, and whether it crosses iterations of REGION.  */
  uint32_t relation, is_carried;
};

struct fact
{
  struct fact_key key;
  uint64_t count;
  /* For how many pairs of iterations it held, none of them counted twice; and
     the times of the latest.  */
  uint64_t iterations, from_time, to_time;
  struct fact *next;
};

/* The last fact that ended at a point, and when it would hold again: for an
   earlier access from FIRST_TIME up to END_TIME, to an address from LOW up to
   HIGH, while the frame OPEN is in the run that began at OPENED.  */
struct memo
{
  struct fact *fact;
  uint64_t first_time, end_time;
  uintptr_t low, high;
  const struct frame *open;
  uint64_t opened;
};

/* What is counted for a region.  */
struct counters
{
  uint64_t entries, iterations;
  /* Under recursion these are for the outermost entries.  SPAN adds up the
     longest iteration of each.  */
  uint64_t ticks, span;
  /* How many frames it has now.  */
  uint32_t active;
  /* Whether it has entered a function that is watched.  */
  bool has_callee;
};

struct child
{
  uint64_t began, ended;
  uint32_t point;
};

/* One run of a region.  */
struct frame
{
  /* When it began (never, once it has ended), and when its present iteration
     did.  */
  uint64_t began, resumed;
  uint32_t point;
  /* How many loops are open here, and the depth of the innermost.  */
  uint32_t loop_count, loop;
  /* The variables of its function.  */
  uint32_t first_variable, end_variable;
  /* How many regions have ended in this iteration, and the latest.  */
  uint32_t child_count;
  struct child children[REMEMBERED_CHILDREN];
  uint64_t ticks_resumed, longest;
  /* When a call into code that may be unwatched began, or 0.  */
  nanoseconds called;
};

struct variable
{
  uintptr_t address, size;
  uint32_t point;
};

/* An access that moves by STEP bytes in each iteration.  */
struct strip
{
  uintptr_t address, size;
  intptr_t step;
  uint32_t point;
  bool is_write;
  /* Whether it must be followed iteration by iteration.  */
  bool is_tangled;
};

struct thread
{
  /* Whether a hook is running, or watching has stopped for good.  */
  bool is_busy;
  /* Whether a limit was reached, and whether cells were too large.  */
  bool is_cut_short, is_coarse;
  atomic_bool is_taken;
  struct thread *next;
  uint64_t now, ticks;
  /* The innermost frame.  Frame 0 stands for the thread's whole life.  */
  uint32_t depth;
  atomic_uint fact_count;
  unsigned strip_count;
  struct strip strips[MOST_STRIPS];
  struct shadow shadow;
  struct fact *buckets[FACT_BUCKETS];
  struct memo memos[MOST_POINTS][DSWP_RELATION_COUNT];
  struct counters counters[MOST_POINTS];
  struct frame frames[MOST_FRAMES];
  struct variable variables[MOST_VARIABLES];
  struct fact facts[MOST_FACTS];
};

/* A function that has run.  Its points are numbered from FIRST.  */
struct description
{
  struct description *next;
  uint32_t first, count;
  char text[];
};

extern thread_local struct thread *dswp_thread
    __attribute__ ((tls_model ("initial-exec"), visibility ("hidden")));

/* Give the calling thread its record, if there is memory for one.  */
void dswp_thread_start (void);

/* Give the function that TEXT describes its numbers, and return the first; or
   0 if a limit is reached.  */
uint32_t dswp_describe (const char *text, uintptr_t count);

/* The records of all threads, past and present, and of all functions.  */
const struct thread *dswp_threads (void);
const struct description *dswp_descriptions (void);

/* Settle where the profile goes, before the program can change directory.  */
void dswp_prepare_to_save (void);

/* End the regions of THREAD that are deeper than DEPTH.  */
void dswp_leave (struct thread *thread, uint32_t depth);

/* Begin an iteration of the loop at PLACE.  */
void dswp_iterate (struct thread *thread, uint64_t place);

/* The fact with KEY, which is added if need be.  */
struct fact *dswp_find_fact (struct thread *thread,
                             const struct fact_key *key);

struct access
{
  struct thread *thread;
  uint32_t point;
  uintptr_t address;
  /* How many like it, and in how many iterations, it stands for.  */
  uint64_t times, iterations;
  /* If not 0, it stands for one for each element of this size.  */
  uintptr_t element;
};

/* Follow ACCESS, to SIZE bytes.  */
void dswp_touch (const struct access *access, uintptr_t size, bool is_write);

/* The calling thread's record, or null if it is not to be used now: a signal
   handler may have interrupted a hook.  */
static inline struct thread *
dswp_begin_hook (void)
{
  struct thread *thread = dswp_thread;
  if (!thread || thread->is_busy)
    return nullptr;
  thread->is_busy = true;
  atomic_signal_fence (memory_order_acquire);
  return thread;
}

static inline void
dswp_end_hook (struct thread *thread, uintptr_t ticks)
{
  thread->ticks += ticks;
  atomic_signal_fence (memory_order_release);
  thread->is_busy = thread->is_cut_short;
}

/* Member by member, since one of them has just been written in that way.  */
static inline bool
dswp_same_key (const struct fact_key *one, const struct fact_key *other)
{
  return one->from == other->from && one->to == other->to
         && one->region == other->region
         && one->from_child == other->from_child
         && one->to_child == other->to_child
         && one->variable == other->variable
         && one->relation == other->relation
         && one->is_carried == other->is_carried;
}

static inline uint32_t
dswp_point_of (uint64_t place)
{
  return place >> DSWP_PROFILE_POINT_SHIFT;
}
