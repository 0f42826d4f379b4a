/* From a loop to its plan, for each strategy.  A pin goes before the learned
   values, and those before the cost model; but only what is legal can be
   chosen.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/planning/decision.h"
#include "plugin/planning/explain.h"
#include "plugin/planning/policy.h"
#include "plugin/support/options.h"

namespace dswp
{
namespace
{

double
iteration_cycles (const loop_facts &loop)
{
  loop_graph nodes_only = {};
  nodes_only.nodes = const_cast<node *> (loop.nodes.data ());
  nodes_only.node_count = loop.nodes.size ();
  return graph_issue_cycles (&nodes_only);
}

/* Whether an entry of LOOP can be long enough to repay the runtime.  */
or_refusal<>
check_total_work (const loop_facts &loop)
{
  const HOST_WIDE_INT most = get_max_loop_iterations_int (loop.body.loop);
  if (options.force || loop.needs.unknown_time || most < 0
      || (most + 1.0) * MAX (iteration_cycles (loop), 1)
             >= fewest_total_cycles)
    return {};
  return refuse (
      format ("its %ld iterations at most are too little work to share",
              long (most + 1)));
}

/* Whether an iteration is worth the code of PARTS stages and footprints.  */
or_refusal<>
check_worth (const loop_decision &decided, unsigned parts)
{
  const loop_facts &loop = *decided.facts;
  const double enough
      = MIN (code_growth_most_cycles,
             code_growth_base_cycles
                 + code_growth_statement_cycles * loop.nodes.size ()
                 + code_growth_part_cycles * parts);
  if (options.force || decided.overrides_estimates || loop.twin.is_heavy ()
      || (iteration_cycles (loop) >= enough && !loop.twin.is_light ()))
    return {};
  return refuse (too_light);
}

/* Give DECIDED the plan CHOSEN, for its graph.  */
loop_plan &
adopt (loop_decision &decided, const plan &chosen, dswp_strategy strategy)
{
  const loop_facts &loop = *decided.facts;
  loop_plan &made = **(decided.plan = std::make_shared<loop_plan> (
                           decided.graph, chosen, strategy));
  made.may_prefetch = decided.may_prefetch && strategy != DSWP_FIXED_BLOCKS;
  if (loop.steps || (loop.needs.unknown_time && !options.force))
    made.fewest_trips = 2;
  else if (!options.force)
    made.fewest_trips
        = MAX (fewest_entry_cycles / MAX (iteration_cycles (loop), 1), 2);
  return made;
}

informed_choice
choose (const dependence_graph &graph, const pin *wish)
{
  informed_choice chosen = {};
  chosen.correction = 1;
  chosen.prefetch = true;
  if (wish && wish->recipe.cut)
    chosen.choice.plan = recipe_follow (&graph, &wish->recipe);
  else if (options.partitioner != PARTITIONER_COST)
    chosen.choice = partition (&graph, options.partitioner);
  else
    chosen = policy_choose (&current_policy (), &graph, graph.loop.kind);
  if (wish && wish->block)
    chosen.block = wish->block;
  if (wish && wish->prefetch != ANSWER_OPEN)
    chosen.prefetch = wish->prefetch == ANSWER_YES;
  return chosen;
}

/* GCC can only guess how often the loop of a twin comes to its work, so a walk
   that does much at each node is left to the governor.  */
or_refusal<>
partition_graph (loop_decision &decided, const pin *wish)
{
  const dependence_graph &graph = *decided.graph;
  informed_choice chosen = choose (graph, wish);
  const verdict said = chosen.choice.verdict;
  decided.may_prefetch = chosen.prefetch;
  if (!chosen.choice.plan.stage_count
      || !(said == VERDICT_PIPELINE || options.force
           || decided.overrides_estimates
           || (said == VERDICT_NO_GAIN && graph.loop.twin.is_heavy ())))
    {
      plan_clear (&chosen.choice.plan);
      return refuse (said == VERDICT_PIPELINE
                         ? "its cut is not a legal pipeline of this loop"
                         : explain (graph, chosen.choice));
    }
  loop_plan &made = adopt (decided, chosen.choice.plan,
                           graph.loop.steps           ? DSWP_WAVEFRONT
                           : graph.needs_fixed_blocks ? DSWP_FIXED_BLOCKS
                                                      : DSWP_PIPELINE);
  made.block_size = chosen.block;
  made.correction = chosen.correction;
  return {};
}

or_refusal<>
check_plan (const loop_decision &decided)
{
  const loop_plan &made = **decided.plan;
  if (made.strategy == DSWP_FIXED_BLOCKS && made.tentative_stages)
    return refuse ("with -ffast-math its result would depend on timing");
  if (made.strategy == DSWP_WAVEFRONT && made.stage_count > 1)
    return refuse ("the rows of a time step must be one stage");
  if (!bisect_admits (made.graph->name))
    return refuse ("the bisect argument leaves it out");
  if (made.channels.size () > DSWP_MAX_CHANNELS)
    return refuse (
        explain (*made.graph, flaw{ FLAW_TOO_MANY_CHANNELS, NO_INDEX }));
  if (made.guard.footprints.size () > DSWP_MAX_FOOTPRINTS)
    return refuse (format ("its guard would need more than %d ranges",
                           DSWP_MAX_FOOTPRINTS));
  return check_worth (decided,
                      made.stage_count + made.guard.footprints.size ());
}

or_refusal<>
add_facts (loop_decision &decided, analysis kind)
{
  return gather_facts (decided.loop, kind)
      .and_then (
          [&] (const auto &facts)
            {
              decided.facts = facts;
              decided.misses = std::make_shared<expected_misses> (
                  facts->steps ? expected_misses{} : expect_misses (*facts));
              return check_total_work (*facts);
            });
}

or_refusal<>
add_graph (loop_decision &decided, dswp_strategy strategy)
{
  decided.is_heavy = true;
  return build_graph (decided.facts, decided.misses, strategy)
      .transform ([&] (const auto &graph) { decided.graph = graph; });
}

/* The plan of a loop that only prefetches, if it waits for memory.  */
or_refusal<>
keep_sequential (loop_decision &decided)
{
  const dependence_graph &graph = *decided.graph;
  const twin_switch &twin = graph.loop.twin;
  const bool gains
      = options.force || demand_bound (demand_of (&graph)) == BOUND_LATENCY;
  if (!gains || graph.needs_fixed_blocks || decided.misses->is_empty ()
      || !bisect_admits (graph.name)
      || (twin.limit () && !(decided.misses->walk.link && twin.is_light ())))
    return refuse ("prefetching would not gain");
  const loop_plan &made
      = adopt (decided, plan_sequential (&graph), DSWP_PREFETCH_ONLY);
  const flaw found = plan_check (&graph, &made);
  return found.kind == FLAW_NONE ? or_refusal<> ()
                                 : refuse (explain (graph, found));
}

loop_decision
conclude (loop_decision &decided, const or_refusal<> &outcome)
{
  if (!outcome)
    decided.plan = std::unexpected (outcome.error ());
  return std::move (decided);
}

}

loop_decision
plan_threads (class loop *loop, analysis kind, const pin *wish)
{
  loop_decision decided
      = { .loop = loop,
          .overrides_estimates = wish && wish->pipeline == ANSWER_YES };
  const bool is_wavefront = kind == ANALYSIS_WAVEFRONT;
  return conclude (
      decided, add_facts (decided, kind)
                   .and_then (
                       [&]
                         {
                           return is_wavefront ? or_refusal<> ()
                                               : check_worth (decided, 1);
                         })
                   .and_then (
                       [&]
                         {
                           return add_graph (decided, is_wavefront
                                                          ? DSWP_WAVEFRONT
                                                          : DSWP_PIPELINE);
                         })
                   .and_then ([&] { return partition_graph (decided, wish); })
                   .and_then ([&] { return check_plan (decided); }));
}

/* There is no guard, so only the cautious facts will do.  */
loop_decision
plan_prefetching (const loop_decision &refused)
{
  loop_decision decided = { refused.loop, refused.facts, refused.misses };
  return conclude (
      decided,
      (refused.facts->kind == ANALYSIS_CAUTIOUS
           ? check_total_work (*refused.facts)
           : add_facts (decided, ANALYSIS_CAUTIOUS))
          .and_then ([&] { return add_graph (decided, DSWP_PREFETCH_ONLY); })
          .and_then ([&] { return keep_sequential (decided); }));
}

}
