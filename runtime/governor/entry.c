/* Running iterations, alone or shared, as far as the guard allows.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/governor/entry.h"
#include <errno.h>
#include <sys/param.h>

static_assert (sizeof (struct site) <= DSWP_SITE_WORDS * sizeof (uintptr_t),
               "a site fits the room that generated code has for it");

/* A stretch that ends before the loop does is worth a pipeline if it takes
   this long, or holds one part in this of the iterations.  */
constexpr int SHORTEST_STRETCH = 4 * SHORTEST_ENTRY;
constexpr int MOST_STRETCHES = 4;

/* Make JOB be for the iterations of ENTRY from FIRST up to END.  */
static struct job *
describe (struct job *job, const struct entry *entry, uintptr_t first,
          uintptr_t end)
{
  job->loop = entry->loop;
  job->context = entry->context;
  job->first = first;
  job->end = end;
  job->trips = entry->trips;
  job->window = dswp_walk_window (entry->walk);
  job->looks_ahead = entry->looks_ahead;
  return job;
}

void
dswp_run_alone (struct entry *entry, uintptr_t count)
{
  struct job job;
  describe (&job, entry, entry->done,
            entry->done + MIN (count, entry->trips - entry->done));
  errno = entry->error;
  const struct job_result result = entry->strategy->run_alone (&job);
  entry->error = errno;
  entry->done += result.iterations;
  entry->exit = result.exit;
}

bool
dswp_is_divisible (const struct entry *entry)
{
  return entry->strategy->is_divisible && !entry->loop->is_all_or_nothing;
}

static bool
is_worth_sharing (const struct entry *entry, uintptr_t first, uintptr_t end)
{
  const uintptr_t length = end - first;
  if (!length || end == entry->trips)
    return length;
  return length > 1 && dswp_is_divisible (entry)
         && (entry->loop->is_forced || length >= entry->trips / MOST_STRETCHES
             || dswp_governor_time (entry->governor, length)
                    >= SHORTEST_STRETCH);
}

static uintptr_t
reach (const struct entry *entry, uintptr_t first)
{
  struct job job;
  return entry->strategy->reach (describe (&job, entry, first, entry->trips));
}

bool
dswp_passes_guard (struct entry *entry)
{
  const uintptr_t end = reach (entry, 0);
  if (is_worth_sharing (entry, 0, end))
    {
      entry->guarded = end;
      return true;
    }
  return dswp_is_divisible (entry) && end + 1 < entry->trips
         && is_worth_sharing (entry, end + 1, reach (entry, end + 1));
}

bool
dswp_row_is_too_long (const struct entry *entry)
{
  struct site *site = entry->site;
  if (!site->rows_fit)
    site->rows_fit = !dswp_block_has_streams (entry->loop)
                     || (dswp_pipeline_reserve (1)
                         && !dswp_pipeline_first_row_overflows (
                             *describe (&(struct job){}, entry, 0, 1)));
  return !site->rows_fit;
}

/* Evaluate the guard again if need be, and return whether a job can start.  If
   not, run some iterations alone, and more each time in a row.  */
static bool
renew_guard (struct entry *entry)
{
  if (entry->done < entry->guarded)
    return true;
  const uintptr_t end = reach (entry, entry->done);
  if (is_worth_sharing (entry, entry->done, end))
    {
      entry->guarded = end;
      entry->backoff = 0;
      return true;
    }
  entry->statistics->failed_guards += !entry->backoff;
  entry->backoff = MAX (2 * entry->backoff, end - entry->done + 1);
  dswp_run_alone (entry, entry->backoff);
  return false;
}

/* Redo the block that stopped a job with RESULT.  */
static void
recover (struct entry *entry, const struct job_result *result)
{
  entry->statistics->stops++;
  if (result->stop == DSWP_OVERFLOW)
    {
      dswp_governor_overflowed (entry->governor, result->stopped_iterations);
      entry->site->rows_fit = result->stopped_iterations > 1;
    }
  dswp_run_alone (entry, result->stopped_iterations);
}

void
dswp_run_shared (struct entry *entry, struct job job)
{
  if (!renew_guard (entry))
    return;
  if (!dswp_scratch_reserve (
          describe (&job, entry, entry->done, entry->guarded)))
    {
      dswp_run_alone (entry, entry->guarded - entry->done);
      return;
    }
  struct statistics *statistics = entry->statistics;
  job.stage_times
      = statistics->stage_count ? statistics->stage_times : nullptr;
  const struct job_result result = entry->strategy->run_shared (
      &job, dswp_governor_time (entry->governor, 1));
  entry->done += result.iterations;
  entry->exit = result.exit;
  if (result.effects.error != DSWP_NO_ERROR)
    entry->error = result.effects.error;
  if (result.effects.exceptions)
    fesetexcept (result.effects.exceptions);

  statistics->decision = DECISION_PIPELINED;
  statistics->threads = job.threads;
  statistics->block_size = job.block_size;
  statistics->blocks += result.blocks;
  statistics->worker_blocks += result.worker_blocks;
  if (result.stop != DSWP_DONE)
    recover (entry, &result);
}
