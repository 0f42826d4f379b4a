/* One loop, written out as the plugin would generate it, in several shapes.

       for (i = 0; i < trips; i++)
         {
           key = next (key);                      WALK
           term = weigh (key, row (i));           WEIGH, which may set errno
           sum += term;                           ADD
           cells[i] += key;                       STORE
           if (i == early_exit) break;            decided in WALK
           if (i == late_exit) break;             decided in WEIGH
         }

   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "testsuite/runtime/support/traits.h"
#include <pthread.h>
#include <stdatomic.h>

enum stage
{
  WALK,
  WEIGH,
  ADD,
  STORE,
  STAGES
};

enum sample_exit
{
  COUNTED_EXIT = 1,
  EARLY_EXIT,
  LATE_EXIT
};

enum shape
{
  /* WALK and ADD are ordered, and the others parallel.  */
  USUAL,
  ALL_ORDERED,
  /* The key comes from the index, and there is no sum.  */
  ALL_PARALLEL,
  WALK_ON_CALLER,
  WEIGH_ON_CALLER,
  ADD_ON_CALLER,
  /* The shapes from here on can stop, in their first two stages.  */
  STOPPING,
  STOPPING_ORDERED,
  STOPPING_PARALLEL,
  /* WALK sends each iteration's row through a stream.  */
  STREAMING,
  SHAPES
};

/* A pinned sample adds up each block of this size, and then the blocks.  */
constexpr int PINNED_BLOCK = 24;
/* No stream holds a row of this length.  */
constexpr int GIANT_ROW = 70000;

/* A loop, with the memory that the runtime has of it.  */
struct sample
{
  struct dswp_loop loop;
  struct dswp_stage stages[STAGES];
  uintptr_t site[DSWP_SITE_WORDS];
  uintptr_t gate;
};

struct context;

/* What one entry is given.  Iterations count from 1 here, and 0 is never.  */
struct input
{
  uintptr_t trips;
  /* Whether the runtime is not told TRIPS.  An exit must then come first.  */
  bool uncounted;
  uintptr_t early_exit;
  /* Where EDOM and FE_INVALID arise, and where ERANGE and FE_OVERFLOW do.  */
  uintptr_t domain_error;
  uintptr_t range_error;
  /* For shapes that can stop: an exit, and the period of conflicts.  */
  uintptr_t late_exit;
  uintptr_t conflict_period;
  /* For STREAMING: the length of rows, and the one that is giant.  */
  uintptr_t row_length;
  uintptr_t giant_row;
  /* Called as each stage begins, if not null.  */
  void (*visit) (const struct context *context, enum stage stage,
                 const struct dswp_block *block);
};

struct context
{
  const struct sample *sample;
  struct input input;
  pthread_t caller;
  /* The state of WALK and of ADD, and what STORE writes.  */
  uint64_t key;
  double sum;
  uint64_t *cells;
  /* The stages that have run in all, on workers, and to a stop.  */
  atomic_uint stage_runs;
  atomic_uint worker_runs;
  atomic_uint stops;
};

/* Make SAMPLE a loop of SHAPE that has never run.  FLAGS is a set of enum
   trait.  */
void sample_init (struct sample *sample, enum shape shape, uintptr_t flags);

/* Run the original loop, and return its exit.  */
uintptr_t sample_run_original (struct context *context);

bool is_on_worker (const struct context *context);
