/* The features to which learned weights apply.  Their weighted sum is the
   logarithm of the factor by which the cost model's estimate is off, so
   weights of zero are the cost model.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/choice/pin.h"

/* docs/training.md defines them.  Each is about between 0 and 1.  */
enum feature
{
  FEATURE_PIPELINED,
  FEATURE_ESTIMATE,
  FEATURE_LIGHT,
  FEATURE_INNER_LOOPS,
  FEATURE_BOLD,
  FEATURE_WAVEFRONT,
  FEATURE_STAGES,
  FEATURE_ORDERED,
  FEATURE_BOTTLENECK,
  FEATURE_ON_CALLER,
  FEATURE_VALUES,
  FEATURE_STREAMS,
  FEATURE_STOPS,
  FEATURE_GUARD,
  FEATURE_LATENCY_BOUND,
  FEATURE_BANDWIDTH_BOUND,
  /* The rest are about how a plan is run.  */
  FEATURE_TINY_BLOCKS,
  FEATURE_SMALL_BLOCKS,
  FEATURE_LARGE_BLOCKS,
  FEATURE_NO_PREFETCH,
  FEATURE_COUNT
};

/* They end with null.  */
extern const char *const feature_names[];

/* The values of the features, or their weights.  */
struct vector
{
  double of[FEATURE_COUNT];
};

/* How long a block is to take.  */
enum grain
{
  GRAIN_AUTOMATIC,
  GRAIN_TINY,
  GRAIN_SMALL,
  GRAIN_LARGE,
  GRAIN_COUNT
};

/* The features of PLAN for GRAPH, which ANALYSIS made, with the runtime's own
   blocks and with prefetching.  */
struct vector features_of (const struct loop_graph *graph,
                           const struct plan *plan, enum analysis analysis);

/* FEATURES with another GRAIN, and with or without PREFETCH.  */
struct vector features_with (struct vector features, enum grain grain,
                             bool prefetch);

double weighted_sum (const struct vector *weights,
                     const struct vector *features);

/* The block size for GRAIN if an iteration takes NANOSECONDS: a power of two,
   or 0 for the runtime's own.  */
unsigned block_for_grain (enum grain grain, double nanoseconds);
