/* The bounded queues between stages.  All of them share one ring of the blocks
   in flight, oldest first: a stage's queue is the blocks that wait for it.

   A block may enter a stage when

     - the stage is parallel, or all older blocks are past it; and
     - the stage is tentative, or all older blocks are past the commit point.

   This is bookkeeping only.  The scheduler does the locking and the waiting.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#pragma once

#include "runtime/abi.h"
#include "runtime/system/settings.h"

constexpr int BLOCKS_PER_THREAD = 4;
constexpr int MAX_BLOCKS = BLOCKS_PER_THREAD * MAX_THREADS;
/* The calling thread's number.  Workers count from 1.  */
constexpr int CALLER = 0;

/* The number of a block, counted from 0 when the queue was opened.  */
typedef uint32_t block_number;

constexpr block_number NO_BLOCK = UINT32_MAX;

/* A block in flight.  */
struct ticket
{
  uint16_t buffer;
  /* The stage that it waits for or is in.  */
  uint8_t stage;
  bool busy;
};

/* Ticket N and the state of buffer N, side by side so that a small team's
   whole queue takes few cache lines.  */
struct queue_slot
{
  struct ticket ticket;
  /* The thread that has the buffer in its cache.  */
  uint8_t buffer_user;
  bool buffer_taken;
};

struct queue
{
  /* The blocks in flight are those from OLDEST up to END.  */
  block_number oldest;
  block_number end;
  uint16_t capacity;
  /* One bit for each stage.  */
  uint16_t ordered_stages;
  uint16_t caller_stages;
  uint8_t stages;
  uint8_t tentative_stages;
  /* Whether more blocks may be added.  */
  bool growing;
  struct queue_slot slots[MAX_BLOCKS];
};

void dswp_queue_open (struct queue *queue, const struct dswp_loop *loop,
                      unsigned threads);

struct ticket *dswp_queue_ticket (struct queue *queue, block_number block);

/* A block that THREAD can work on: PREFERRED if it can, else the oldest, else
   END, which stands for a new one, else NO_BLOCK.  */
block_number dswp_queue_find (struct queue *queue, unsigned thread,
                              block_number preferred);

/* Mark BLOCK, which dswp_queue_find returned, as THREAD's, adding it if it is
   new.  */
void dswp_queue_claim (struct queue *queue, unsigned thread,
                       block_number block);

/* Remove the oldest block and return its ticket if it has been through every
   stage.  Otherwise return null.  */
const struct ticket *dswp_queue_retire (struct queue *queue);
