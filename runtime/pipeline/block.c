/* Blocks.  A stage's errno and floating-point flags travel with its block, so
   that they reach the caller in order, and only if the block is kept.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/pipeline/block.h"
#include "runtime/pipeline/queue.h"
#include <errno.h>
#include <string.h>
#include <sys/param.h>
#ifdef __x86_64__
#include <sys/platform/x86.h>
#endif

/* Where there are streams, the other channels get one part in this.  */
constexpr int STREAM_SHARE = 8;

/* Where in a buffer's storage the state of STAGE is saved.  */
static size_t
saved_state_offset (const struct dswp_loop *loop, unsigned stage)
{
  size_t offset = 0;
  for (unsigned earlier = 0; earlier < stage; earlier++)
    offset += loop->stages[earlier].state_size;
  return offset;
}

static size_t
channels_offset (const struct dswp_loop *loop)
{
  const size_t saved = saved_state_offset (loop, loop->tentative_stages);
  return roundup (saved, DSWP_CHANNEL_ALIGNMENT);
}

static size_t
channel_bytes (const struct dswp_loop *loop)
{
  return BLOCK_BYTES - sizeof (struct buffer) - channels_offset (loop);
}

/* The size of one value in each of the streams, or of the other channels.  */
static size_t
row_size (const struct dswp_loop *loop, bool streams)
{
  size_t size = 0;
  for (unsigned index = 0; index < loop->channel_count; index++)
    if ((loop->channels[index].is_stream != 0) == streams)
      size += loop->channels[index].size;
  return size;
}

/* What is left of BYTES after aligning every channel.  */
static size_t
usable_bytes (const struct dswp_loop *loop, size_t bytes)
{
  return bytes - loop->channel_count * DSWP_CHANNEL_ALIGNMENT;
}

bool
dswp_block_has_streams (const struct dswp_loop *loop)
{
  return row_size (loop, true) != 0;
}

uintptr_t
dswp_block_limit (const struct dswp_loop *loop)
{
  const size_t row = row_size (loop, false);
  if (row == 0)
    return INT32_MAX;
  return usable_bytes (loop, channel_bytes (loop))
         / (dswp_block_has_streams (loop) ? STREAM_SHARE : 1) / row;
}

void
dswp_block_lay_out (struct dswp_block *block, const struct dswp_loop *loop,
                    uintptr_t size, unsigned char *storage, size_t bytes)
{
  const size_t stream_row = row_size (loop, true);
  const size_t spare
      = usable_bytes (loop, bytes) - size * row_size (loop, false);
  block->capacity = stream_row ? spare / stream_row : 0;
  for (unsigned index = 0; index < loop->channel_count; index++)
    {
      const struct dswp_channel *channel = &loop->channels[index];
      const size_t values = channel->is_stream ? block->capacity : size;
      block->channels[index] = storage;
      storage += roundup (values * channel->size, DSWP_CHANNEL_ALIGNMENT);
    }
}

/* Clear the flags that JOB's caller did not have, and return them.  Testing is
   much cheaper than clearing, and there is rarely anything to clear.  */
static int
take_new_exceptions (const struct job *job)
{
  const int raised = fetestexcept (FE_ALL_EXCEPT & ~job->exceptions);
  if (raised)
    feclearexcept (raised);
  return raised;
}

void
dswp_job_note_caller (struct job *job)
{
  job->locale = uselocale (nullptr);
  job->exceptions = fetestexcept (FE_ALL_EXCEPT);
  fegetmode (&job->mode);
#ifdef __x86_64__
  job->has_keys = CPU_FEATURE_PRESENT (OSPKE);
  if (job->has_keys)
    __asm__ volatile ("rdpkru" : "=a"(job->key_rights) : "c"(0) : "rdx");
#endif
}

/* The locale stays until the next stage, since a pointer to its tables may
   cross to another thread.  In between, a worker calls nothing that reads it.
 */
static void
imitate_caller (const struct job *job)
{
  uselocale (job->locale);
  fesetmode (&job->mode);
  take_new_exceptions (job);
#ifdef __x86_64__
  if (job->has_keys)
    __asm__ volatile ("wrpkru" ::"a"(job->key_rights), "c"(0), "d"(0)
                      : "memory");
#endif
}

/* Within an iteration, stages set errno in the order of the source.  */
static void
take_error (struct buffer *buffer)
{
  const struct dswp_block *block = &buffer->block;
  const bool is_last = errno != DSWP_NO_ERROR;
  const int error = is_last ? errno : (int)block->error;
  const uintptr_t index = is_last ? block->count - 1 : block->error_index;
  if (error != DSWP_NO_ERROR && index >= buffer->effects.error_index)
    {
      buffer->effects.error = error;
      buffer->effects.error_index = index;
    }
}

static void
choose_scratch (const struct job *job, struct dswp_block *block,
                unsigned thread)
{
  if (block->first + block->count == job->end)
    memset (block->scratch, 0, sizeof block->scratch);
  else
    dswp_scratch_lend (block, thread);
}

enum dswp_outcome
dswp_block_run (const struct job *job, unsigned stage, struct buffer *buffer,
                unsigned thread)
{
  const struct dswp_loop *loop = job->loop;
  const struct dswp_stage *code = &loop->stages[stage];
  if (stage == 0)
    {
      buffer->effects = (struct side_effects){ .error = DSWP_NO_ERROR };
      dswp_block_lay_out (&buffer->block, loop, job->block_size,
                          buffer->storage + channels_offset (loop),
                          channel_bytes (loop));
    }
  if (stage < loop->tentative_stages)
    memcpy (buffer->storage + saved_state_offset (loop, stage),
            (char *)job->context + code->state_offset, code->state_size);
  if (loop->footprint_count)
    choose_scratch (job, &buffer->block, thread);
  if (thread != CALLER)
    imitate_caller (job);

  errno = DSWP_NO_ERROR;
  buffer->block.error = DSWP_NO_ERROR;
  buffer->block.stage = stage;
  const enum dswp_outcome outcome = code->run (job->context, &buffer->block);
  if (code->flags & DSWP_STAGE_SETS_ERRNO)
    take_error (buffer);
  buffer->effects.exceptions |= take_new_exceptions (job);
  return outcome;
}

void
dswp_block_restore (const struct job *job, unsigned stages,
                    const struct buffer *buffer)
{
  for (unsigned stage = 0; stage < stages; stage++)
    {
      const struct dswp_stage *code = &job->loop->stages[stage];
      memcpy ((char *)job->context + code->state_offset,
              buffer->storage + saved_state_offset (job->loop, stage),
              code->state_size);
    }
}
