/* Running iterations, alone or as a pipeline.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/governor/entry.h"
#include "runtime/guard/guard.h"
#include "runtime/pipeline/scratch.h"
#include "runtime/pipeline/wave.h"
#include "runtime/system/resources.h"
#include "runtime/system/settings.h"
#include "runtime/team/team.h"
#include <errno.h>
#include <string.h>
#include <sys/param.h>

static_assert (sizeof (struct site) <= DSWP_SITE_WORDS * sizeof (uintptr_t),
               "a site fits the room that generated code has for it");

/* A stretch that ends before the loop does is worth a pipeline if it takes
   this long, or holds one part in this of the iterations.  */
constexpr int SHORTEST_STRETCH = 4 * SHORTEST_ENTRY;
constexpr int MOST_STRETCHES = 4;
/* Where a loop may end at any time, its guard looks only so many iterations
   ahead, or half as many as are done.  */
constexpr int FIRST_WINDOW = 8192;

/* Run up to COUNT iterations of ENTRY as BLOCK, through FUNCTIONS functions
   starting at FIRST.  */
static void
run_block (struct entry *entry, struct dswp_block *block, uintptr_t count,
           const struct dswp_stage *first, size_t functions)
{
  const uintptr_t left = entry->trips - entry->done;
  block->first = entry->done;
  block->count = MIN (count, left);
  block->exit = count >= left ? entry->loop->counted_exit : 0;
  block->window = dswp_walk_window (entry->walk);
  block->looks_ahead = entry->looks_ahead;
  errno = entry->error;
  for (size_t index = 0; index < functions; index++)
    first[index].run (entry->context, block);
  entry->error = errno;
  entry->done += block->count;
  entry->exit = block->exit;
}

/* Run COUNT iterations of a pinned loop, rounded up to whole blocks.  This
   must work without the lease and without memory from the system.  */
__attribute__ ((noinline)) static void
run_pinned_blocks (struct entry *entry, uintptr_t count)
{
  const struct dswp_loop *loop = entry->loop;
  const uintptr_t start = entry->done;
  alignas (DSWP_CHANNEL_ALIGNMENT) unsigned char
      storage[DSWP_PINNED_BYTES + DSWP_MAX_CHANNELS * DSWP_CHANNEL_ALIGNMENT];
  struct dswp_block block = {};
  dswp_block_lay_out (&block, loop, loop->fixed_block, storage,
                      sizeof storage);
  while (!entry->exit && entry->done - start < count)
    run_block (entry, &block, loop->fixed_block, loop->stages,
               loop->stage_count);
}

static void
run_sweeps (struct entry *entry, uintptr_t count)
{
  count = MIN (count, entry->trips - entry->done);
  dswp_wave_run_alone (entry->loop, entry->context, count);
  entry->done += count;
  entry->exit = entry->done == entry->trips ? entry->loop->counted_exit : 0;
}

void
dswp_entry_run_alone (struct entry *entry, uintptr_t count)
{
  struct dswp_block block;
  memset (block.scratch, 0, sizeof block.scratch);
  if (entry->loop->strategy == DSWP_FIXED_BLOCKS)
    run_pinned_blocks (entry, count);
  else if (entry->loop->strategy == DSWP_WAVEFRONT)
    run_sweeps (entry, count);
  else
    run_block (entry, &block, count,
               &(struct dswp_stage){ .run = entry->loop->whole }, 1);
}

/* Redo the block that stopped a leg with RESULT.  */
static void
recover (struct entry *entry, const struct leg_result *result)
{
  struct site *site = entry->site;
  site->statistics->stops++;
  if (result->stop == DSWP_OVERFLOW)
    {
      dswp_governor_overflowed (&site->governor, result->stopped_iterations);
      site->rows_fit = result->stopped_iterations > 1;
    }
  dswp_entry_run_alone (entry, result->stopped_iterations);
}

bool
dswp_entry_is_divisible (const struct entry *entry)
{
  return entry->loop->strategy != DSWP_FIXED_BLOCKS
         && entry->loop->strategy != DSWP_WAVEFRONT
         && !entry->loop->is_all_or_nothing;
}

static bool
is_worth_a_leg (const struct entry *entry, uintptr_t first, uintptr_t end)
{
  const uintptr_t length = end - first;
  if (!length || end == entry->trips)
    return length;
  return length > 1 && dswp_entry_is_divisible (entry)
         && (entry->loop->is_forced || length >= entry->trips / MOST_STRETCHES
             || dswp_governor_time (&entry->site->governor, length)
                    >= SHORTEST_STRETCH);
}

static uintptr_t
reach (const struct entry *entry, uintptr_t first)
{
  const struct dswp_loop *loop = entry->loop;
  if (loop->strategy == DSWP_WAVEFRONT)
    {
      const uintptr_t rows = ((struct dswp_wavefront *)entry->context)->rows;
      return rows && dswp_guard_reach (loop, entry->context, 0, rows) == rows
                 ? entry->trips
                 : first;
    }
  const uintptr_t window = loop->has_exact_trips || !loop->check_count
                               ? UINTPTR_MAX
                               : MAX (first / 2, FIRST_WINDOW);
  return dswp_guard_reach (loop, entry->context, first,
                           first + MIN (entry->trips - first, window));
}

bool
dswp_entry_passes_guard (struct entry *entry)
{
  const uintptr_t end = reach (entry, 0);
  if (is_worth_a_leg (entry, 0, end))
    {
      entry->guarded = end;
      return true;
    }
  return dswp_entry_is_divisible (entry) && end + 1 < entry->trips
         && is_worth_a_leg (entry, end + 1, reach (entry, end + 1));
}

/* Evaluate the guard again if need be, and return whether a leg can start.  If
   not, run some iterations alone, and more each time in a row.  */
static bool
renew_guard (struct entry *entry)
{
  if (entry->done < entry->guarded)
    return true;
  const uintptr_t end = reach (entry, entry->done);
  if (is_worth_a_leg (entry, entry->done, end))
    {
      entry->guarded = end;
      entry->detour = 0;
      return true;
    }
  entry->site->statistics->failed_guards += !entry->detour;
  entry->detour = MAX (2 * entry->detour, end - entry->done + 1);
  dswp_entry_run_alone (entry, entry->detour);
  return false;
}

void
dswp_entry_run_leg (struct entry *entry, struct leg leg)
{
  if (!renew_guard (entry))
    return;
  if (!dswp_scratch_reserve (entry->loop, entry->context, leg.threads))
    {
      dswp_entry_run_alone (entry, entry->guarded - entry->done);
      return;
    }
  const uintptr_t fixed_size = entry->loop->strategy == DSWP_FIXED_BLOCKS
                                   ? entry->loop->fixed_block
                                   : dswp_settings ()->block;
  const bool sweeps = entry->loop->strategy == DSWP_WAVEFRONT;
  if (fixed_size || sweeps)
    leg.block_size = leg.last_block_size = fixed_size;
  leg.loop = entry->loop;
  leg.context = entry->context;
  leg.first = entry->done;
  leg.end = entry->guarded;
  leg.trips = entry->trips;
  leg.window = dswp_walk_window (entry->walk);
  leg.looks_ahead = entry->looks_ahead;
  struct statistics *statistics = entry->site->statistics;
  leg.stage_times
      = statistics->stage_count ? statistics->stage_times : nullptr;

  const struct leg_result result
      = sweeps ? dswp_wave_run (&leg,
                                dswp_governor_time (&entry->site->governor, 1))
               : dswp_pipeline_run (&leg);
  entry->done += result.iterations;
  entry->exit = result.exit;
  if (result.residue.error != DSWP_NO_ERROR)
    entry->error = result.residue.error;
  if (result.residue.exceptions)
    fesetexcept (result.residue.exceptions);

  statistics->decision = DECISION_PIPELINED;
  statistics->threads = leg.threads;
  statistics->block_size = leg.block_size;
  statistics->blocks += result.blocks;
  statistics->worker_blocks += result.worker_blocks;
  if (result.stop != DSWP_DONE)
    recover (entry, &result);
}

bool
dswp_entry_has_contest (const struct entry *entry, nanoseconds now)
{
  return entry->loop->prefetch.looks_ahead
         && now >= entry->site->lookahead.due;
}
