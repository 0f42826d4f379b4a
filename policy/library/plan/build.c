/* Completing a cut: the kind of each stage, what it recomputes and receives,
   the remedies, the commit point and the costs.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/plan/build.h"
#include "policy/library/support/memory.h"
#include <sys/param.h>

static void
choose_stage_kinds (const struct dag *dag, enum ordering ordering,
                    struct plan *plan)
{
  FOR_EACH (component, dag->components, dag->component_count)
    {
      const unsigned owner
          = plan->placements[dag->members[component->first_member]].owner;
      struct plan_stage *stage = &plan->stages[owner];
      stage->on_caller |= component->flags & NODE_ON_CALLER;
      stage->ordered |= component->sequential || ordering == ORDER_ALL
                        || (ordering == ORDER_EXITS && owner == 0
                            && (component->flags & NODE_EXIT));
    }
}

/* The nodes of one stage, as they are being found.  */
struct closure
{
  const struct dag *dag;
  struct plan *plan;
  unsigned stage;
  /* Those whose inputs have not been looked at.  */
  unsigned *pending;
  unsigned pending_count;
};

static void
require (struct closure *closure, unsigned node)
{
  struct placement *placement = &closure->plan->placements[node];
  if (placement->roles[closure->stage] != ROLE_ABSENT)
    return;
  placement->roles[closure->stage]
      = placement->owner == closure->stage ? ROLE_OWNED
        : closure->dag->recompute[node]    ? ROLE_RECOMPUTED
                                           : ROLE_RECEIVED;
  closure->pending[closure->pending_count++] = node;
}

/* Whether STAGE must have NODE for its own sake, or for a later stage's.  */
static bool
is_root (const struct loop_graph *graph, const struct plan *plan,
         unsigned stage, unsigned node)
{
  const unsigned flags = graph->nodes[node].flags;
  if (plan->placements[node].owner == stage)
    return (flags & NODE_NEEDED) || plan_sends (graph, plan, node);
  return (flags & NODE_EXIT) && plan_exit_is_early (plan, node);
}

static void
close_stage (struct closure *closure)
{
  const struct dag *dag = closure->dag;
  for (unsigned node = 0; node < dag->graph->node_count; node++)
    if (is_root (dag->graph, closure->plan, closure->stage, node))
      require (closure, node);
  while (closure->pending_count)
    {
      const unsigned node = closure->pending[--closure->pending_count];
      const bool computed
          = plan_computes (closure->plan, closure->stage, node);
      FOR_EACH_LINK (link, dag, node)
        if (link->kind == EDGE_CONTROL
            || (link->kind == EDGE_DATA && computed))
          require (closure, link->from);
    }
}

/* Go from the last stage to the first, since each says what it wants sent.  */
static void
choose_roles (const struct dag *dag, struct plan *plan)
{
  struct closure closure
      = { dag, plan, .pending = NEW (unsigned, dag->graph->node_count) };
  for (closure.stage = plan->stage_count; closure.stage-- > 0;)
    close_stage (&closure);
  free (closure.pending);
}

/* A stage that runs nothing of its own, or NO_INDEX.  */
static unsigned
idle_stage (const struct loop_graph *graph, const struct plan *plan)
{
  unsigned busy = 0;
  for (unsigned node = 0; node < graph->node_count; node++)
    {
      const unsigned owner = plan->placements[node].owner;
      busy |= (unsigned)plan_computes (plan, owner, node) << owner;
    }
  for (unsigned stage = 0; stage < plan->stage_count; stage++)
    if (!(busy >> stage & 1))
      return stage;
  return NO_INDEX;
}

/* Merge stage IDLE into the next, or if it is the last into the one before,
   and forget all but the owners.  */
static void
drop_stage (const struct loop_graph *graph, struct plan *plan, unsigned idle)
{
  plan->stage_count--;
  for (unsigned node = 0; node < graph->node_count; node++)
    {
      const unsigned owner = plan->placements[node].owner;
      plan->placements[node] = (struct placement){
        .owner = owner - (owner > idle || owner == plan->stage_count)
      };
    }
  memset (plan->stages, 0, sizeof plan->stages);
}

static void
choose_remedies (const struct loop_graph *graph, struct plan *plan)
{
  FOR_EACH (edge, graph->edges, graph->edge_count)
    if (edge->remedy != NO_INDEX && !plan_honours (plan, edge))
      plan->remedy_used[edge->remedy] = true;
}

static void
add_up_cycles (const struct dag *dag, struct plan *plan)
{
  const struct loop_graph *graph = dag->graph;
  for (unsigned node = 0; node < graph->node_count; node++)
    {
      const struct placement *placement = &plan->placements[node];
      const double channel = node_channel_cycles (&graph->nodes[node]);
      if (plan_sends (graph, plan, node))
        plan->stages[placement->owner].cycles += channel;
      for (unsigned stage = 0; stage < plan->stage_count; stage++)
        if (plan_computes (plan, stage, node))
          plan->stages[stage].cycles += dag->node_cycles[node];
        else if (placement->roles[stage] == ROLE_RECEIVED)
          plan->stages[stage].cycles += channel;
    }
  for (unsigned index = 0; index < graph->remedy_count; index++)
    {
      const struct remedy *remedy = &graph->remedies[index];
      if (!plan->remedy_used[index])
        continue;
      if (remedy->node == NO_INDEX)
        plan->guard_cycles += remedy->cycles;
      else
        plan->stages[plan->placements[remedy->node].owner].cycles
            += remedy->cycles * graph->nodes[remedy->node].frequency;
    }
}

/* Find what bounds STAGE, and allow for GCC's vectorizing it with gain.  */
static void
classify_stage (const struct loop_graph *graph, struct plan *plan,
                unsigned stage)
{
  struct demand demand = {};
  unsigned inputs = 0;
  bool is_dense = true;
  for (unsigned node = 0; node < graph->node_count; node++)
    if (plan_computes (plan, stage, node))
      {
        demand_add (&demand, &graph->nodes[node]);
        is_dense &= (graph->nodes[node].flags & NODE_DENSE) != 0;
      }
    else
      inputs += plan->placements[node].roles[stage] == ROLE_RECEIVED;
  plan->stages[stage].bound = demand_bound (demand);
  if (is_dense && inputs <= most_dense_inputs)
    plan->stages[stage].cycles /= vector_gain;
}

struct plan
plan_build (const struct dag *dag, struct cut cut)
{
  const struct loop_graph *graph = dag->graph;
  struct plan plan = {
    .stage_count = 1,
    .placements = allocate_array (graph->node_count, sizeof *plan.placements),
    .remedy_used = NEW (bool, graph->remedy_count),
    .sequential_cycles = dag->cycles,
  };
  for (unsigned node = 0; node < graph->node_count; node++)
    {
      plan.placements[node].owner = cut.stage_of[dag->component_of[node]];
      plan.stage_count
          = MAX (plan.stage_count, plan.placements[node].owner + 1U);
    }

  for (;;)
    {
      choose_stage_kinds (dag, cut.ordering, &plan);
      choose_roles (dag, &plan);
      const unsigned idle = idle_stage (graph, &plan);
      if (idle == NO_INDEX || plan.stage_count == 1)
        break;
      drop_stage (graph, &plan, idle);
    }
  choose_remedies (graph, &plan);
  plan.tentative_stages = plan_stopping_stages (graph, &plan);
  add_up_cycles (dag, &plan);
  for (unsigned stage = 0; stage < plan.stage_count; stage++)
    classify_stage (graph, &plan, stage);
  return plan;
}

struct plan
plan_sequential (const struct loop_graph *graph)
{
  struct dag dag = dag_build (graph, 0);
  SCOPED unsigned char *stage_of = NEW (unsigned char, dag.component_count);
  const struct plan plan
      = plan_build (&dag, (struct cut){ stage_of, ORDER_ALL });
  dag_release (&dag);
  return plan;
}
