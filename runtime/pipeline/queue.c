/* The ring of blocks in flight.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/pipeline/queue.h"
#include <sys/param.h>

static_assert (DSWP_MAX_STAGES <= 16 && MAX_THREADS <= UINT8_MAX + 1,
               "stages and threads fit their fields");

void
dswp_queue_open (struct queue *queue, const struct dswp_loop *loop,
                 unsigned threads)
{
  queue->oldest = queue->end = 0;
  queue->capacity = BLOCKS_PER_THREAD * threads;
  queue->stages = loop->stage_count;
  queue->tentative_stages = loop->tentative_stages;
  queue->growing = true;
  queue->ordered_stages = queue->caller_stages = 0;
  for (unsigned stage = 0; stage < loop->stage_count; stage++)
    {
      if (loop->stages[stage].flags & DSWP_STAGE_ORDERED)
        queue->ordered_stages |= 1U << stage;
      if (loop->stages[stage].flags & DSWP_STAGE_ON_CALLER)
        queue->caller_stages |= 1U << stage;
    }
  for (unsigned buffer = 0; buffer < queue->capacity; buffer++)
    queue->slots[buffer].buffer_taken = false;
}

struct ticket *
dswp_queue_ticket (struct queue *queue, block_number block)
{
  return &queue->slots[block % queue->capacity].ticket;
}

/* Whether THREAD may take a block into STAGE, when the older blocks are all
   past the first PASSED stages.  */
static bool
may_enter (const struct queue *queue, unsigned thread, unsigned stage,
           unsigned passed)
{
  if (stage == queue->stages
      || (thread != CALLER && (queue->caller_stages >> stage & 1)))
    return false;
  if (queue->ordered_stages >> stage & 1)
    return passed > stage;
  return stage < queue->tentative_stages || passed >= queue->tentative_stages;
}

/* Like dswp_queue_find, among the set STAGES.  */
static block_number
find_among (struct queue *queue, unsigned thread, block_number preferred,
            unsigned stages)
{
  block_number found = NO_BLOCK;
  unsigned passed = queue->stages;
  for (block_number block = queue->oldest; block != queue->end; block++)
    {
      const struct ticket *ticket = dswp_queue_ticket (queue, block);
      if (!ticket->busy && (found == NO_BLOCK || block == preferred)
          && (stages >> ticket->stage & 1)
          && may_enter (queue, thread, ticket->stage, passed))
        found = block;
      passed = MIN (passed, ticket->stage);
    }
  if (found == NO_BLOCK && queue->growing
      && queue->end - queue->oldest < queue->capacity && (stages & 1)
      && may_enter (queue, thread, 0, passed))
    return queue->end;
  return found;
}

/* The caller first does what only it can, so that the workers have the rest.
 */
block_number
dswp_queue_find (struct queue *queue, unsigned thread, block_number preferred)
{
  const block_number own
      = thread == CALLER && queue->caller_stages
            ? find_among (queue, thread, preferred, queue->caller_stages)
            : NO_BLOCK;
  return own != NO_BLOCK ? own : find_among (queue, thread, preferred, ~0U);
}

/* A free buffer, if possible one that THREAD has in its cache.  */
static unsigned
free_buffer (const struct queue *queue, unsigned thread)
{
  unsigned found = 0;
  for (unsigned buffer = 0; buffer < queue->capacity; buffer++)
    if (!queue->slots[buffer].buffer_taken)
      {
        if (queue->slots[buffer].buffer_user == thread)
          return buffer;
        found = buffer;
      }
  return found;
}

void
dswp_queue_claim (struct queue *queue, unsigned thread, block_number block)
{
  struct ticket *ticket = dswp_queue_ticket (queue, block);
  if (block == queue->end)
    {
      *ticket = (struct ticket){ .buffer = free_buffer (queue, thread) };
      queue->slots[ticket->buffer].buffer_taken = true;
      queue->slots[ticket->buffer].buffer_user = thread;
      queue->end++;
    }
  ticket->busy = true;
}

const struct ticket *
dswp_queue_retire (struct queue *queue)
{
  const struct ticket *ticket = dswp_queue_ticket (queue, queue->oldest);
  if (queue->oldest == queue->end || ticket->stage != queue->stages)
    return nullptr;
  queue->slots[ticket->buffer].buffer_taken = false;
  queue->oldest++;
  return ticket;
}
