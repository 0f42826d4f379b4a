/* Running a partitioner with ever dearer remedies, and judging its plan.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/partition/search.h"
#include "policy/library/support/memory.h"

/* The machines that plans are judged on.  */
constexpr int FEW_THREADS = 2;
constexpr int MANY_THREADS = 8;
/* In nodes.  */
constexpr int LARGE_GRAPH = 600;

/* The weight of the larger machine in a score.  */
constexpr double many_threads_weight = 0.1;
/* A plan must have this score, and this speedup on few threads.  */
constexpr double required_score = 1.35;
constexpr double required_speedup = 1.25;
/* A large loop must promise more, for its code.  */
constexpr double large_speedup = 1.8;
/* A dearer kind of remedy must improve the score by this factor.  */
constexpr double remedy_toll = 1.05;
/* A plan with this speedup on many threads scales.  */
constexpr double scaling_speedup = 2.5;

const char *const partitioner_names[PARTITIONER_COUNT]
    = { "cost", "straight", "greedy" };
static void (*const partitioners[PARTITIONER_COUNT]) (struct cut_search *)
    = { partition_by_cost, partition_straight, partition_greedy };

double
plan_score (const struct plan *plan)
{
  return (1 - many_threads_weight) * plan_speedup (plan, FEW_THREADS)
         + many_threads_weight * plan_speedup (plan, MANY_THREADS);
}

bool
plan_gains (const struct loop_graph *graph, const struct plan *plan,
            double correction)
{
  return plan->sequential_cycles >= fewest_iteration_cycles
         && correction * plan_score (plan) >= required_score
         && correction * plan_speedup (plan, FEW_THREADS)
                >= (graph->node_count > LARGE_GRAPH ? large_speedup
                                                    : required_speedup);
}

void
search_try_cut (struct cut_search *search, struct cut cut)
{
  struct plan plan = plan_build (search->dag, cut);
  const double score = plan_score (&plan);
  if (search->observer && plan_is_pipeline (&plan))
    search->observer->see (search->observer->data, search->dag, cut, &plan);
  if (plan_is_pipeline (&plan) && score > search->best_score)
    {
      const struct flaw flaw = plan_check (search->dag->graph, &plan);
      if (flaw.kind == FLAW_NONE)
        {
          plan_clear (&search->best);
          search->best = plan;
          search->best_score = score;
          return;
        }
      if (score > search->flawed_score)
        {
          search->flaw = flaw;
          search->flawed_score = score;
        }
    }
  plan_clear (&plan);
}

static bool
has_remedy_of_kind (const struct loop_graph *graph, enum remedy_kind kind)
{
  FOR_EACH (remedy, graph->remedies, graph->remedy_count)
    if (remedy->kind == kind)
      return true;
  return false;
}

/* The heaviest sequential component of DAG, or null.  */
static const struct component *
heaviest_recurrence (const struct dag *dag)
{
  const struct component *heaviest = nullptr;
  FOR_EACH (component, dag->components, dag->component_count)
    if (component->sequential
        && (!heaviest || component->cycles > heaviest->cycles))
      heaviest = component;
  return heaviest;
}

/* A carried edge into the component of NODE, or null.  Edges in memory come
   first, since a user can often do something about those.  */
static const struct dependence *
closing_edge (const struct dag *dag, unsigned node)
{
  const struct dependence *found = nullptr;
  FOR_EACH (edge, dag->graph->edges, dag->graph->edge_count)
    {
      if (!edge->carried || !dag_keeps (dag, edge)
          || dag->component_of[edge->to] != dag->component_of[node])
        continue;
      if (edge->kind == EDGE_MEMORY && edge->from != edge->to)
        return edge;
      if (!found)
        found = edge;
    }
  return found;
}

/* Say in CHOICE why SEARCH found no plan that gains.  */
static void
explain (const struct loop_graph *graph, const struct cut_search *search,
         struct choice *choice)
{
  struct dag dag = dag_build (graph, REMEDY_KIND_COUNT);
  const struct component *recurrence = heaviest_recurrence (&dag);
  if (recurrence && recurrence->cycles * required_score >= dag.cycles)
    {
      choice->verdict = VERDICT_RECURRENCE;
      choice->node = dag.members[recurrence->first_member];
      choice->edge = closing_edge (&dag, choice->node);
    }
  else if (dag.cycles < fewest_iteration_cycles)
    choice->verdict = VERDICT_TOO_LIGHT;
  else if (search->flawed_score >= required_score)
    {
      choice->verdict = VERDICT_FLAWED;
      choice->flaw = search->flaw;
    }
  else
    choice->verdict = VERDICT_NO_GAIN;
  dag_release (&dag);
}

struct choice
partition_observed (const struct loop_graph *graph,
                    enum partitioner partitioner,
                    const struct observer *observer)
{
  struct cut_search search
      = { .observer = observer, .flaw = { FLAW_NONE, NO_INDEX } };
  for (unsigned kinds = 0; kinds <= REMEDY_KIND_COUNT; kinds++)
    if (kinds == 0 || has_remedy_of_kind (graph, kinds - 1))
      {
        struct dag dag = dag_build (graph, kinds);
        search.dag = &dag;
        search.best_score *= remedy_toll;
        partitioners[partitioner](&search);
        dag_release (&dag);
      }

  struct choice choice = { .verdict = VERDICT_PIPELINE,
                           .plan = search.best,
                           .node = NO_INDEX,
                           .flaw = { FLAW_NONE, NO_INDEX } };
  /* The baselines take any cut, as their authors did.  */
  if (choice.plan.sequential_cycles < fewest_iteration_cycles
      || (partitioner == PARTITIONER_COST
          && !plan_gains (graph, &choice.plan, 1)))
    explain (graph, &search, &choice);
  return choice;
}

struct choice
partition (const struct loop_graph *graph, enum partitioner partitioner)
{
  return partition_observed (graph, partitioner, nullptr);
}

bool
plan_scales (const struct plan *plan)
{
  return plan_speedup (plan, MANY_THREADS) >= scaling_speedup;
}
