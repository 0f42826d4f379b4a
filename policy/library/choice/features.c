/* Describing a plan by numbers that mean the same for any loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/choice/features.h"
#include "policy/library/partition/partition.h"
#include "policy/library/yaml/input.h"
#include <math.h>
#include <sys/param.h>

/* A count of stages, of values sent and of cycles that is worth one half.  */
constexpr double typical_stages = 2;
constexpr double typical_values = 3;

static const double grain_nanoseconds[GRAIN_COUNT]
    = { [GRAIN_TINY] = 2500, [GRAIN_SMALL] = 12000, [GRAIN_LARGE] = 200000 };
constexpr double largest_block_log = 16;

DEFINE_NAMES (feature_names, FEATURE_COUNT, "pipelined", "estimate", "light",
              "inner-loops", "bold", "sweep", "stages", "ordered",
              "bottleneck", "on-caller", "values", "streams", "stops", "guard",
              "latency-bound", "bandwidth-bound", "tiny-blocks",
              "small-blocks", "large-blocks", "no-prefetch");

/* AMOUNT on a scale from 0 to 1, where TYPICAL is in the middle.  */
static double
saturate (double amount, double typical)
{
  return amount > 0 ? amount / (amount + typical) : 0;
}

static void
describe_stages (const struct plan *plan, double *feature)
{
  const double total = plan_cycles (plan);
  FOR_EACH (stage, plan->stages, total > 0 ? plan->stage_count : 0)
    {
      const double share = stage->cycles / total;
      feature[FEATURE_ORDERED] += share * stage->ordered;
      feature[FEATURE_ON_CALLER] += share * stage->on_caller;
      feature[FEATURE_LATENCY_BOUND]
          += share * (stage->bound == BOUND_LATENCY);
      feature[FEATURE_BANDWIDTH_BOUND]
          += share * (stage->bound == BOUND_BANDWIDTH);
      feature[FEATURE_BOTTLENECK]
          = MAX (feature[FEATURE_BOTTLENECK], share * stage->ordered);
    }
  feature[FEATURE_STAGES] = saturate (plan->stage_count - 1.0, typical_stages);
  feature[FEATURE_STOPS] = plan->tentative_stages > 0;
  feature[FEATURE_GUARD] = saturate (plan->guard_cycles, total);
}

static void
describe_nodes (const struct loop_graph *graph, const struct plan *plan,
                double *feature)
{
  unsigned values = 0;
  for (unsigned node = 0; node < graph->node_count; node++)
    {
      const bool is_sent = plan_sends (graph, plan, node);
      values += is_sent;
      if (!(graph->nodes[node].flags & NODE_INNER))
        continue;
      feature[FEATURE_INNER_LOOPS] = 1;
      if (is_sent)
        feature[FEATURE_STREAMS] = 1;
    }
  feature[FEATURE_VALUES] = saturate (values, typical_values);
}

struct vector
features_of (const struct loop_graph *graph, const struct plan *plan,
             enum analysis analysis)
{
  struct vector features = { {
      [FEATURE_PIPELINED] = 1,
      [FEATURE_ESTIMATE] = log (plan_score (plan)),
      [FEATURE_LIGHT]
      = 1 - saturate (plan->sequential_cycles, typical_iteration_cycles),
      [FEATURE_BOLD] = analysis == ANALYSIS_BOLD,
      [FEATURE_WAVEFRONT] = analysis == ANALYSIS_WAVEFRONT,
  } };
  describe_stages (plan, features.of);
  describe_nodes (graph, plan, features.of);
  return features;
}

struct vector
features_with (struct vector features, enum grain grain, bool prefetch)
{
  features.of[FEATURE_TINY_BLOCKS] = grain == GRAIN_TINY;
  features.of[FEATURE_SMALL_BLOCKS] = grain == GRAIN_SMALL;
  features.of[FEATURE_LARGE_BLOCKS] = grain == GRAIN_LARGE;
  features.of[FEATURE_NO_PREFETCH] = !prefetch;
  return features;
}

double
weighted_sum (const struct vector *weights, const struct vector *features)
{
  double sum = 0;
  for (unsigned index = 0; index < FEATURE_COUNT; index++)
    sum += weights->of[index] * features->of[index];
  return sum;
}

unsigned
block_for_grain (enum grain grain, double nanoseconds)
{
  if (grain == GRAIN_AUTOMATIC)
    return 0;
  const double power = round (log2 (grain_nanoseconds[grain] / nanoseconds));
  return 1U << (unsigned)fmin (fmax (power, 0), largest_block_log);
}
