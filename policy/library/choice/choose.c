/* Learned values as a second opinion.  They judge the plans that the cost
   model tries anyway, and overrule it only by a clear margin.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/choice/choose.h"
#include "policy/library/support/memory.h"
#include <math.h>

/* These are logarithms of factors.  Another plan or setting must be better by
   the first, and only what a correction has beyond the second counts.  */
constexpr double margin = 0.15;
constexpr double correction_doubt = 0.2;

/* The search for the plan that the weights like best.  */
struct best_plan
{
  const struct vector *weights;
  enum analysis analysis;
  struct plan plan;
  /* The logarithms of its correction and of its corrected score.  */
  double correction;
  double value;
};

static double
correction_of (const struct best_plan *best, const struct loop_graph *graph,
               const struct plan *plan)
{
  const struct vector features = features_of (graph, plan, best->analysis);
  return weighted_sum (best->weights, &features);
}

static void
consider (void *data, const struct dag *dag, struct cut cut,
          const struct plan *plan)
{
  struct best_plan *best = data;
  const struct loop_graph *graph = dag->graph;
  const double correction = correction_of (best, graph, plan);
  const double value = log (plan_score (plan)) + correction;
  if (!(value > best->value) || plan_check (graph, plan).kind != FLAW_NONE)
    return;
  plan_clear (&best->plan);
  best->plan = plan_build (dag, cut);
  best->correction = correction;
  best->value = value;
}

/* Give CHOICE the plan of BEST if that is better, and because of the weights.
   Return the logarithm of the correction that then holds.  */
static double
settle (const struct loop_graph *graph, struct choice *choice,
        struct best_plan *best)
{
  const double correction = correction_of (best, graph, &choice->plan);
  if (best->correction <= correction + margin
      || best->value <= log (plan_score (&choice->plan)) + correction + margin)
    return correction;
  plan_clear (&choice->plan);
  choice->plan = best->plan;
  best->plan = (struct plan){};
  return best->correction;
}

/* Whether the estimate of GRAPH's cycles rests on no guess at a trip count. */
static bool
has_known_cycles (const struct loop_graph *graph)
{
  FOR_EACH (node, graph->nodes, graph->node_count)
    if ((node->flags & NODE_INNER) || node->operation == OPERATION_CALL)
      return false;
  return true;
}

static void
choose_settings (const struct vector *weights, const struct loop_graph *graph,
                 struct informed_choice *chosen)
{
  const struct vector none = {};
  const struct vector unfetched = features_with (none, GRAIN_AUTOMATIC, false);
  chosen->prefetch = weighted_sum (weights, &unfetched) <= margin;
  double best = margin;
  for (unsigned grain = 0; grain < GRAIN_COUNT; grain++)
    {
      const struct vector features = features_with (none, grain, true);
      if (weighted_sum (weights, &features) > best && has_known_cycles (graph))
        {
          best = weighted_sum (weights, &features);
          chosen->grain = grain;
        }
    }
  chosen->block
      = block_for_grain (chosen->grain, chosen->choice.plan.sequential_cycles
                                            * cycle_nanoseconds);
}

/* Give CHOICE the cut that TABLE makes, if that is legal.  */
static void
follow_table (const struct q_table *table, const struct loop_graph *graph,
              struct choice *choice)
{
  unsigned short random[3] = {};
  const struct episode episode = table_cut (table, graph, 0, random);
  const struct plan plan = recipe_follow (graph, &episode.recipe);
  if (plan.stage_count)
    {
      plan_clear (&choice->plan);
      choice->plan = plan;
    }
  free (episode.steps);
  free (episode.recipe.cut);
}

struct informed_choice
policy_choose (const struct policy *policy, const struct loop_graph *graph,
               enum analysis analysis)
{
  struct best_plan best = { .weights = &policy->weights,
                            .analysis = analysis,
                            .value = -INFINITY };
  const struct observer observer = { consider, &best };
  struct informed_choice chosen
      = { .choice = partition_observed (graph, PARTITIONER_COST, &observer),
          .correction = 1,
          .prefetch = true };
  struct choice *choice = &chosen.choice;
  if (choice->plan.stage_count)
    {
      const double correction = settle (graph, choice, &best);
      chosen.correction = exp (
          copysign (fdim (fabs (correction), correction_doubt), correction));
      choose_settings (&policy->weights, graph, &chosen);
      if (plan_gains (graph, &choice->plan, chosen.correction))
        choice->verdict = VERDICT_PIPELINE;
      else if (choice->verdict == VERDICT_PIPELINE)
        choice->verdict = VERDICT_NO_GAIN;
      if (policy->table && analysis != ANALYSIS_WAVEFRONT)
        follow_table (policy->table, graph, choice);
    }
  plan_clear (&best.plan);
  return chosen;
}
