/* Each thread's copies of a loop's scratch areas.  This state belongs to the
   holder of the team's lease, and stays the same while a job runs.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/guard/checks.h"
#include "runtime/pipeline/block.h"
#include "runtime/system/memory.h"
#include <sys/param.h>

/* The most scratch that a thread is given.  */
constexpr int LARGEST_SCRATCH = 64 << 20;
/* A copy is aligned as its original is, up to this.  */
constexpr int SCRATCH_ALIGNMENT = 256;

static struct
{
  struct room room;
  /* What one thread has, and the distance of each area in the first thread's
     part from its original.  */
  size_t share;
  uintptr_t distances[DSWP_MAX_SCRATCH];
} scratch;

/* The hull of scratch area number AREA, counted from 1.  */
static struct span
span_of (const struct dswp_loop *loop, void *context, size_t area)
{
  struct span span = {};
  for (size_t index = 0; index < loop->footprint_count; index++)
    if (loop->footprints[index].scratch == area)
      {
        const struct dswp_extent *extent
            = dswp_extent_of (loop, context, index);
        span = dswp_span_union (
            span, (struct span){ extent->low, extent->low + extent->length });
      }
  return span;
}

bool
dswp_scratch_reserve (const struct job *job)
{
  scratch.share = 0;
  for (size_t area = 0; area < DSWP_MAX_SCRATCH; area++)
    {
      const struct span span = span_of (job->loop, job->context, area + 1);
      const uintptr_t start = span.low - span.low % SCRATCH_ALIGNMENT;
      scratch.distances[area] = scratch.share - start;
      scratch.share += roundup (span.high - start, SCRATCH_ALIGNMENT);
      if (scratch.share > LARGEST_SCRATCH)
        return false;
    }
  return dswp_room_reserve (&scratch.room, scratch.share * job->threads);
}

void
dswp_scratch_free (void)
{
  dswp_room_free (&scratch.room);
}

void
dswp_scratch_lend (struct dswp_block *block, unsigned thread)
{
  const uintptr_t part
      = (uintptr_t)scratch.room.start + thread * scratch.share;
  for (size_t area = 0; area < DSWP_MAX_SCRATCH; area++)
    block->scratch[area] = part + scratch.distances[area];
}
