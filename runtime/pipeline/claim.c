/* Claims: finding out, as a loop runs, whether iterations in flight share an
   object.  Only ordered stages claim, and all of a loop's claims
   are in one stage, so one thread at a time is here.  A claim is never
   removed: its slot is reused once its block has left the pipeline.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/pipeline/block.h"
#include "runtime/system/wait.h"
#include <sys/param.h>

constexpr int BUCKET_BITS = 10;
constexpr int SLOTS_PER_BUCKET = 8;

/* 2 to the 64 over the golden ratio.  */
constexpr uint64_t SCATTER = 0x9e3779b97f4a7c15;

struct claim
{
  uintptr_t address;
  /* Just past the start of its block, counted on from all earlier jobs.  */
  uint64_t time;
};

static alignas (
    CACHE_LINE) struct claim buckets[1 << BUCKET_BITS][SLOTS_PER_BUCKET];
/* The time of this job's iteration 0, and the latest time in the table.  */
static uint64_t origin, latest;
/* The first iteration of this job that is still in flight, or an earlier one.
   It pairs with the end of the blocks before that, whose stores it brings.  */
static atomic_uintptr_t oldest;

void
dswp_claims_reset (void)
{
  origin = latest;
  dswp_claims_expire (0);
}

void
dswp_claims_expire (uintptr_t first)
{
  atomic_store_explicit (&oldest, first, memory_order_release);
}

uintptr_t
DSWP_claim_1 (const struct dswp_block *block, uintptr_t address)
{
  const uint64_t expired
      = origin + atomic_load_explicit (&oldest, memory_order_acquire);
  struct claim *bucket = buckets[address * SCATTER >> (64 - BUCKET_BITS)];
  struct claim *free_slot = nullptr;
  for (struct claim *slot = bucket; slot != bucket + SLOTS_PER_BUCKET; slot++)
    if (slot->time <= expired)
      free_slot = slot;
    else if (slot->address == address)
      return 0;
  if (!free_slot)
    return 0;
  *free_slot = (struct claim){ address, origin + block->first + 1 };
  latest = MAX (latest, free_slot->time);
  return 1;
}
