/* The legality of a plan.  This works from the graph and the plan alone, and
   trusts nothing that a partitioner worked out.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/plan/check.h"
#include "policy/library/support/memory.h"

typedef enum flaw_kind node_rule (const struct loop_graph *graph,
                                  const struct plan *plan, unsigned node);
typedef struct flaw plan_rule (const struct loop_graph *graph,
                               const struct plan *plan);

static enum flaw_kind
check_roles (const struct loop_graph *graph, const struct plan *plan,
             unsigned node)
{
  const struct placement *placement = &plan->placements[node];
  const unsigned flags = graph->nodes[node].flags;
  if (placement->owner >= plan->stage_count)
    return FLAW_MALFORMED;
  for (unsigned stage = 0; stage < plan->stage_count; stage++)
    {
      const enum role role = placement->roles[stage];
      if (role != ROLE_ABSENT
          && (role > ROLE_RECEIVED || stage < placement->owner
              || (role == ROLE_OWNED) != (stage == placement->owner)))
        return FLAW_MALFORMED;
    }
  if ((flags & NODE_RUNS_ONCE) && plan_has_role (plan, node, ROLE_RECOMPUTED))
    return FLAW_DUPLICATED;
  if (((flags & NODE_NEEDED) || plan_has_role (plan, node, ROLE_RECEIVED))
      && !plan_has_role (plan, node, ROLE_OWNED))
    return FLAW_MISSING_NODE;
  return FLAW_NONE;
}

static enum flaw_kind
check_stage_kind (const struct loop_graph *graph, const struct plan *plan,
                  unsigned node)
{
  const unsigned flags = graph->nodes[node].flags;
  const struct plan_stage *stage = &plan->stages[plan->placements[node].owner];
  return ((flags & NODE_STATE) && !stage->ordered)
                 || ((flags & NODE_ON_CALLER)
                     && !(stage->on_caller && stage->ordered))
             ? FLAW_WRONG_STAGE_KIND
             : FLAW_NONE;
}

/* Every stage must end the last block where an early exit does.  */
static enum flaw_kind
check_early_exit (const struct loop_graph *graph, const struct plan *plan,
                  unsigned node)
{
  return (graph->nodes[node].flags & NODE_EXIT)
                 && plan_exit_is_early (plan, node)
                 && plan_has_role (plan, node, ROLE_ABSENT)
             ? FLAW_MISSING_NODE
             : FLAW_NONE;
}

static struct flaw
check_nodes (const struct loop_graph *graph, const struct plan *plan)
{
  static node_rule *const rules[]
      = { check_roles, check_stage_kind, check_early_exit };
  FOR_EACH (rule, rules, LENGTH_OF (rules))
    for (unsigned node = 0; node < graph->node_count; node++)
      {
        const enum flaw_kind kind = (*rule) (graph, plan, node);
        if (kind != FLAW_NONE)
          return (struct flaw){ kind, node };
      }
  return (struct flaw){ FLAW_NONE, NO_INDEX };
}

/* Whether each stage that has the head of EDGE has its tail.  A value that is
   received needs only the branches that lead to its place.  */
static bool
is_supplied (const struct plan *plan, const struct dependence *edge)
{
  for (unsigned stage = 0; stage < plan->stage_count; stage++)
    {
      const bool needed
          = edge->kind == EDGE_CONTROL
                ? plan->placements[edge->to].roles[stage] != ROLE_ABSENT
                : edge->kind == EDGE_DATA
                      && plan_computes (plan, stage, edge->to);
      if (needed && plan->placements[edge->from].roles[stage] == ROLE_ABSENT)
        return false;
    }
  return true;
}

static struct flaw
check_edges (const struct loop_graph *graph, const struct plan *plan)
{
  FOR_EACH (edge, graph->edges, graph->edge_count)
    {
      if (!plan_honours (plan, edge)
          && (edge->remedy == NO_INDEX || !plan->remedy_used[edge->remedy]))
        return (struct flaw){ FLAW_DEPENDENCE, edge->to };
      if (!is_supplied (plan, edge))
        return (struct flaw){ FLAW_MISSING_NODE, edge->from };
      if (edge->kind == EDGE_MEMORY
          && (plan_has_role (plan, edge->from, ROLE_RECOMPUTED)
              || plan_has_role (plan, edge->to, ROLE_RECOMPUTED)))
        return (struct flaw){ FLAW_DUPLICATED, edge->to };
    }
  return (struct flaw){ FLAW_NONE, NO_INDEX };
}

static struct flaw
check_stops (const struct loop_graph *graph, const struct plan *plan)
{
  if (plan_stopping_stages (graph, plan) > plan->tentative_stages)
    return (struct flaw){ FLAW_STOP_AFTER_COMMIT, NO_INDEX };
  const unsigned speculative = plan_speculative_stages (graph, plan);
  for (unsigned node = 0; node < graph->node_count; node++)
    if (graph->nodes[node].flags & (NODE_MAY_TRAP | NODE_MAY_HANG))
      for (unsigned stage = 0; stage < speculative; stage++)
        if (plan_computes (plan, stage, node))
          return (struct flaw){ FLAW_UNSAFE_SPECULATION, node };
  return (struct flaw){ FLAW_NONE, NO_INDEX };
}

static struct flaw
check_effects (const struct loop_graph *graph, const struct plan *plan)
{
  for (unsigned node = 0; node < graph->node_count; node++)
    if ((graph->nodes[node].flags & NODE_EFFECT)
        && plan->placements[node].owner < plan->tentative_stages)
      return (struct flaw){ FLAW_EFFECT_BEFORE_COMMIT, node };
  return (struct flaw){ FLAW_NONE, NO_INDEX };
}

static struct flaw
check_channels (const struct loop_graph *graph, const struct plan *plan)
{
  unsigned channels = 0;
  for (unsigned node = 0; node < graph->node_count; node++)
    channels += plan_sends (graph, plan, node);
  return (struct flaw){ channels > DSWP_MAX_CHANNELS ? FLAW_TOO_MANY_CHANNELS
                                                     : FLAW_NONE,
                        NO_INDEX };
}

struct flaw
plan_check (const struct loop_graph *graph, const struct plan *plan)
{
  if (plan->stage_count == 0 || plan->stage_count > DSWP_MAX_STAGES
      || plan->tentative_stages > plan->stage_count)
    return (struct flaw){ FLAW_MALFORMED, NO_INDEX };
  /* Another cut may hold a store back, so a trap is a better reason than an
     effect.  */
  static plan_rule *const rules[] = { check_nodes, check_edges, check_stops,
                                      check_effects, check_channels };
  struct flaw flaw = { FLAW_NONE, NO_INDEX };
  FOR_EACH (rule, rules, LENGTH_OF (rules))
    if (flaw.kind == FLAW_NONE)
      flaw = (*rule) (graph, plan);
  return flaw;
}
