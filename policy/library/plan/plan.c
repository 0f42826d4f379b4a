/* Questions about a plan.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/plan/plan.h"
#include "policy/library/support/memory.h"
#include <sys/param.h>

void
plan_clear (struct plan *plan)
{
  free (plan->placements);
  free (plan->remedy_used);
  *plan = (struct plan){};
}

bool
plan_computes (const struct plan *plan, unsigned stage, unsigned node)
{
  const enum role role = plan->placements[node].roles[stage];
  return role == ROLE_OWNED || role == ROLE_RECOMPUTED;
}

bool
plan_has_role (const struct plan *plan, unsigned node, enum role role)
{
  return memchr (plan->placements[node].roles, role, plan->stage_count);
}

bool
plan_sends (const struct loop_graph *graph, const struct plan *plan,
            unsigned node)
{
  return !(graph->nodes[node].flags & NODE_SIGNALLED)
         && plan_has_role (plan, node, ROLE_RECEIVED);
}

bool
plan_exit_is_early (const struct plan *plan, unsigned node)
{
  return plan->placements[node].owner == 0 && plan->stages[0].ordered;
}

bool
plan_honours (const struct plan *plan, const struct dependence *edge)
{
  const unsigned from = plan->placements[edge->from].owner;
  const unsigned to = plan->placements[edge->to].owner;
  if (edge->kind == EDGE_TOGETHER)
    return from == to;
  /* An ordered stage has seen all earlier blocks come out of earlier
     stages.  */
  return from <= to && (!edge->carried || plan->stages[to].ordered);
}

unsigned
plan_stopping_stages (const struct loop_graph *graph, const struct plan *plan)
{
  unsigned stages = 0;
  for (unsigned node = 0; node < graph->node_count; node++)
    {
      const unsigned flags = graph->nodes[node].flags;
      if (((flags & NODE_EXIT) && !plan_exit_is_early (plan, node))
          || ((flags & NODE_INNER) && plan_sends (graph, plan, node)))
        stages = MAX (stages, plan->placements[node].owner + 1U);
    }
  for (unsigned remedy = 0; remedy < graph->remedy_count; remedy++)
    {
      const unsigned node = graph->remedies[remedy].node;
      if (plan->remedy_used[remedy] && node != NO_INDEX)
        stages = MAX (stages, plan->placements[node].owner + 1U);
    }
  return stages;
}

unsigned
plan_speculative_stages (const struct loop_graph *graph,
                         const struct plan *plan)
{
  unsigned stages = 0;
  for (unsigned node = 0; node < graph->node_count; node++)
    if (graph->nodes[node].flags & NODE_EXIT)
      {
        const unsigned owner = plan->placements[node].owner;
        stages = MAX (stages, owner + !plan->stages[owner].ordered);
      }
  return stages;
}

bool
plan_is_pipeline (const struct plan *plan)
{
  bool has_free_stage = false;
  for (unsigned stage = 0; stage < plan->stage_count; stage++)
    has_free_stage |= !plan->stages[stage].on_caller;
  return has_free_stage && (plan->stage_count > 1 || !plan->stages[0].ordered);
}

double
plan_cycles (const struct plan *plan)
{
  double total = 0;
  FOR_EACH (stage, plan->stages, plan->stage_count)
    total += stage->cycles;
  return total;
}

double
plan_speedup (const struct plan *plan, unsigned threads)
{
  const double total = plan_cycles (plan);
  double on_caller = 0, bottleneck = 0;
  FOR_EACH (stage, plan->stages, plan->stage_count)
    {
      on_caller += stage->on_caller ? stage->cycles : 0;
      bottleneck = MAX (bottleneck, stage->ordered ? stage->cycles : 0);
    }
  const double time = MAX (MAX (bottleneck, on_caller), total / threads)
                          * (1 + scheduling_share * plan->stage_count)
                      + plan->guard_cycles;
  return time > 0 ? plan->sequential_cycles / time : 1;
}
