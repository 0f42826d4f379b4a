/* The scheduler.  Each thread repeats: claim a block for its next stage, run
   the stage without the lock, and record the outcome.  It prefers the block
   that it has just worked on, whose data it has in its cache.

   The caller is one of those threads and can finish alone.  It waits only for
   stages in progress.  A late worker finds the pipeline closed, or open for
   another loop, and never sees the caller's frame without holding a block.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/pipeline/scheduler.h"
#include "runtime/system/memory.h"
#include <sched.h>
#include <sys/param.h>

/* The longest that an insisting caller waits for a worker.  */
constexpr int INSIST_PATIENCE = SECOND;
constexpr int RANKS = 8;

static_assert (MAX_THREADS <= 1 << RANKS, "every worker has a rank");

/* Notified when a stage has ended while the caller waits.  */
static struct event progress;

/* By rank.  */
static struct event work_events[RANKS];

/* What does not change while a job runs.  */
static struct
{
  alignas (CACHE_LINE) struct job job;
  unsigned reserved_threads;
  struct room buffers;
} fixed;

/* What does, under LOCK.  */
static struct
{
  alignas (CACHE_LINE) struct lock lock;
  /* Threads with a lower number may work.  It is 0 while no job runs.  */
  uint16_t threads;
  bool caller_waits;
  /* The workers that are running a stage.  */
  uint8_t busy_workers;
  /* The first iteration that is in no block yet.  */
  uintptr_t next;
  struct job_result result;
  struct queue queue;
} shared;

/* The stage that a thread has taken on and not yet recorded.  It is kept here
   for a forked child to find.  */
static struct task
{
  alignas (CACHE_LINE) bool pending;
  /* Whether the stage has yet to return OUTCOME.  */
  atomic_bool running;
  block_number block;
  enum dswp_outcome outcome;
} tasks[MAX_THREADS];

/* Whether the workers of this job were left behind by a fork.  A signal
   handler on the caller sets it, so it needs no order.  */
static atomic_bool orphaned;

/* Whether dswp_pipeline_pause took the lock.  */
static bool pause_has_lock;

static struct buffer *
buffer_of (const struct ticket *ticket)
{
  return (struct buffer *)(fixed.buffers.start
                           + (size_t)ticket->buffer * BLOCK_BYTES);
}

bool
dswp_pipeline_reserve (unsigned threads)
{
  fixed.reserved_threads = MAX (fixed.reserved_threads, threads);
  return dswp_room_reserve (&fixed.buffers, threads * BYTES_PER_THREAD);
}

void
dswp_pipeline_free (void)
{
  dswp_room_free (&fixed.buffers);
  dswp_scratch_free ();
}

struct event *
dswp_work_event (unsigned number)
{
  return &work_events[UINT_WIDTH - 1 - __builtin_clz (number)];
}

void
dswp_wake_workers (unsigned count)
{
  for (unsigned number = 1; number <= count; number *= 2)
    dswp_event_notify (dswp_work_event (number));
}

/* Give the next iterations to BLOCK.  */
static void
fill_block (struct dswp_block *block)
{
  const uintptr_t left = fixed.job.end - shared.next;
  const uintptr_t share = left / (2 * (uintptr_t)shared.threads);
  const uintptr_t size
      = MIN (MAX (share, fixed.job.last_block_size), fixed.job.block_size);
  dswp_block_assign (block, &fixed.job, shared.next, MIN (size, left));
  shared.next += block->count;
  if (block->count == left || shared.queue.end == NO_BLOCK - 1
      || (fixed.job.deadline != NEVER && dswp_now () >= fixed.job.deadline))
    shared.queue.growing = false;
}

/* Add the blocks that have been through every stage to the result.  */
static void
retire_blocks (void)
{
  struct job_result *result = &shared.result;
  const struct ticket *ticket;
  while ((ticket = dswp_queue_retire (&shared.queue)))
    {
      const struct buffer *buffer = buffer_of (ticket);
      result->iterations += buffer->block.count;
      result->exit = buffer->block.exit;
      result->blocks++;
      if (fixed.job.loop->claims)
        dswp_claims_expire (buffer->block.first + buffer->block.count);
      result->effects.exceptions |= buffer->effects.exceptions;
      if (buffer->effects.error != DSWP_NO_ERROR)
        result->effects.error = buffer->effects.error;
    }
}

/* Record that BLOCK has come out of its stage with OUTCOME.  */
static void
finish_stage (block_number block, enum dswp_outcome outcome)
{
  struct queue *queue = &shared.queue;
  struct ticket *ticket = dswp_queue_ticket (queue, block);
  /* An older block may have stopped, and dropped this one.  */
  if (block >= queue->end)
    return;
  if (outcome != DSWP_DONE)
    {
      queue->end = block;
      shared.result.stop = outcome;
    }
  else
    {
      ticket->busy = false;
      ticket->stage++;
    }
  if (outcome != DSWP_DONE || buffer_of (ticket)->block.exit)
    queue->growing = false;
  retire_blocks ();
}

/* Release the lock, and tell the threads that wait about what has changed.  */
static void
unlock_and_tell (unsigned thread)
{
  const bool has_work
      = shared.threads > 1
        && dswp_queue_find (&shared.queue, CALLER + 1, NO_BLOCK) != NO_BLOCK;
  const unsigned wanted
      = has_work ? MIN (shared.busy_workers + 1U, shared.threads - 1U) : 0;
  const bool tell_caller = thread != CALLER && shared.caller_waits;
  if (tell_caller)
    shared.caller_waits = false;
  dswp_unlock (&shared.lock);
  dswp_wake_workers (wanted);
  if (tell_caller)
    dswp_event_notify (&progress);
}

static void
end_task (unsigned thread)
{
  struct task *task = &tasks[thread];
  task->pending = false;
  shared.busy_workers -= thread != CALLER;
  if (shared.threads)
    finish_stage (task->block, task->outcome);
}

/* As THREAD, take BLOCK through one stage.  The lock is held before and
   after.  */
static void
run_stage (unsigned thread, block_number block)
{
  const bool is_new = block == shared.queue.end;
  const bool is_worker = thread != CALLER;
  dswp_queue_claim (&shared.queue, thread, block);
  const struct ticket ticket = *dswp_queue_ticket (&shared.queue, block);
  struct buffer *buffer = buffer_of (&ticket);
  if (is_new)
    {
      fill_block (&buffer->block);
      buffer->helped = false;
    }
  if (is_worker && !buffer->helped)
    {
      buffer->helped = true;
      shared.result.worker_blocks++;
    }
  shared.busy_workers += is_worker;
  struct task *task = &tasks[thread];
  task->pending = true;
  task->block = block;
  /* Relaxed: the lock publishes it.  */
  store_relaxed (&task->running, true);
  unlock_and_tell (thread);

  const nanoseconds start = fixed.job.stage_times ? dswp_now () : 0;
  task->outcome = dswp_block_run (&fixed.job, ticket.stage, buffer, thread);
  const nanoseconds time = start ? dswp_now () - start : 0;
  /* Pairs with the load in dswp_pipeline_pause.  */
  atomic_store_explicit (&task->running, false, memory_order_release);

  dswp_lock (&shared.lock, thread);
  if (time)
    fixed.job.stage_times[ticket.stage] += time;
  end_task (thread);
}

/* As THREAD, which holds the lock, run stages until none is ready.  */
static void
work (unsigned thread)
{
  block_number block = NO_BLOCK;
  while (thread < shared.threads
         && (block = dswp_queue_find (&shared.queue, thread, block))
                != NO_BLOCK)
    run_stage (thread, block);
}

void
dswp_pipeline_help (unsigned thread)
{
  dswp_lock (&shared.lock, thread);
  work (thread);
  unlock_and_tell (thread);
}

/* As the caller, give up the lock until a worker has done something.  Return
   false if none has within PATIENCE, or none ever will.  */
static bool
wait_for_workers (nanoseconds patience)
{
  const unsigned count = dswp_event_count (&progress);
  if (load_relaxed (&orphaned))
    {
      /* Record the stages that workers had finished at the fork.  */
      for (unsigned thread = CALLER + 1; thread < fixed.reserved_threads;
           thread++)
        if (tasks[thread].pending)
          end_task (thread);
      return false;
    }
  shared.caller_waits = true;
  unlock_and_tell (CALLER);
  const bool is_notified = dswp_event_wait (&progress, count, patience);
  dswp_lock (&shared.lock, CALLER);
  shared.caller_waits = false;
  return is_notified;
}

/* Do only what workers cannot, until one has taken a block.  */
static void
insist_on_worker (void)
{
  while (!shared.result.worker_blocks)
    {
      const block_number own
          = dswp_queue_find (&shared.queue, CALLER, NO_BLOCK);
      if (own == NO_BLOCK)
        return;
      if (dswp_queue_find (&shared.queue, CALLER + 1, NO_BLOCK) == NO_BLOCK)
        run_stage (CALLER, own);
      else if (!wait_for_workers (INSIST_PATIENCE))
        return;
    }
}

static void
open_job (const struct job *job)
{
  uintptr_t limit = dswp_block_limit (job->loop);
  if (job->loop->claims)
    {
      const uintptr_t share
          = MOST_CLAIMING_ITERATIONS / (BLOCKS_PER_THREAD * job->threads);
      limit = MIN (limit, MAX (share, 1));
      dswp_claims_reset ();
    }
  fixed.job = *job;
  fixed.job.block_size = MIN (job->block_size, limit);
  dswp_job_note_caller (&fixed.job);

  dswp_lock (&shared.lock, CALLER);
  store_relaxed (&orphaned, false);
  dswp_queue_open (&shared.queue, job->loop, job->threads);
  shared.next = job->first;
  shared.result = (struct job_result){ .effects.error = DSWP_NO_ERROR };
  shared.threads = job->threads;
}

/* Undo the block that stopped, which stands just past the queue's end.  */
static void
undo_stopped_block (void)
{
  const struct ticket *ticket
      = dswp_queue_ticket (&shared.queue, shared.queue.end);
  dswp_block_restore (&fixed.job, ticket->stage + 1, buffer_of (ticket));
  shared.result.stopped_iterations = buffer_of (ticket)->block.count;
}

struct job_result
dswp_pipeline_run (const struct job *job)
{
  open_job (job);
  if (job->insist)
    insist_on_worker ();
  /* With nothing ready and no worker busy, the queue is empty for good.  */
  for (work (CALLER); shared.busy_workers; work (CALLER))
    wait_for_workers (NEVER);
  if (shared.result.stop != DSWP_DONE)
    undo_stopped_block ();

  const struct job_result result = shared.result;
  shared.threads = 0;
  dswp_unlock (&shared.lock);
  return result;
}

bool
dswp_pipeline_first_row_overflows (struct job job)
{
  job.block_size = 1;
  dswp_job_note_caller (&job);
  struct buffer *buffer = buffer_of (&(struct ticket){ .buffer = 0 });
  dswp_block_assign (&buffer->block, &job, job.first, 1);
  dswp_claims_reset ();
  enum dswp_outcome outcome = DSWP_DONE;
  unsigned stage = 0;
  while (outcome == DSWP_DONE && stage < job.loop->tentative_stages)
    outcome = dswp_block_run (&job, stage++, buffer, CALLER);
  dswp_block_restore (&job, stage, buffer);
  return outcome == DSWP_OVERFLOW;
}

void
dswp_pipeline_abandon (void)
{
  if (!dswp_lock_held_by (&shared.lock, CALLER))
    dswp_lock (&shared.lock, CALLER);
  shared.threads = 0;
  while (shared.busy_workers)
    wait_for_workers (NEVER);
  dswp_unlock (&shared.lock);
}

void
dswp_pipeline_pause (void)
{
  /* The handler may have interrupted the caller with the lock held, so the
     workers cannot be asked to record their stages.  */
  pause_has_lock = !dswp_lock_held_by (&shared.lock, CALLER);
  if (pause_has_lock)
    dswp_lock (&shared.lock, CALLER);
  for (unsigned thread = CALLER + 1; thread < fixed.reserved_threads; thread++)
    /* Pairs with the second store in run_stage.  */
    while (atomic_load_explicit (&tasks[thread].running, memory_order_acquire))
      sched_yield ();
}

void
dswp_pipeline_resume (void)
{
  if (pause_has_lock)
    dswp_unlock (&shared.lock);
}

void
dswp_pipeline_resume_alone (void)
{
  store_relaxed (&orphaned, true);
  dswp_event_notify (&progress);
  dswp_pipeline_resume ();
}

void
dswp_pipeline_reset (void)
{
  for (unsigned thread = 0; thread < fixed.reserved_threads; thread++)
    tasks[thread] = (struct task){};
  dswp_unlock (&shared.lock);
  shared.caller_waits = false;
  shared.threads = shared.busy_workers = 0;
}
