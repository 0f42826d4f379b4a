/* Laying out a pipeline.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/emit/layout.h"
#include "plugin/emit/emitter.h"

namespace dswp
{

pipeline_layout::pipeline_layout (const candidate &of, fusing_check *check)
    : loop (of), parent (cfun), fusing (check), guard (loop, context)
{
  const loop_graph &graph = loop.graph;
  if (loop.steps)
    {
      const unsigned sweep
          = context.allocate (WORDS (dswp_wavefront) * word_bytes ());
      context.set_word (
          sweep, WORD (dswp_wavefront, rows),
          size_binop (PLUS_EXPR,
                      fold_convert (sizetype, loop.count.last_index),
                      size_one_node));
      context.set_word (sweep, WORD (dswp_wavefront, lag), size_zero_node);
    }
  for (unsigned stage = 0; stage < loop.plan.stage_count; stage++)
    {
      state_bounds.safe_push (context.size);
      for (unsigned node = 0; node < graph.node_count; node++)
        if ((graph.nodes[node].flags & NODE_STATE)
            && role_of (stage, node) == ROLE_OWNED)
          context.state (as_a<gphi *> (loop.statements[node]));
      for (const access *store : loop.restorable_stores)
        if (stage < loop.plan.tentative_stages
            && role_of (stage, store->node) == ROLE_OWNED)
          lodgers.safe_push (
              { store->root, context.allocate_variable (store->root) });
    }
  state_bounds.safe_push (context.size);

  for (unsigned node = 0; node < graph.node_count; node++)
    if (plan_sends (&graph, &loop.plan, node))
      channels.safe_push (node);
  for (gimple *phi : statements_of (loop.body.loop->header))
    if (loop.reductions.get (phi) && is_a<gphi *> (phi))
      context.state (as_a<gphi *> (phi));
  for (const requirement &needed : loop.requirements)
    guard.add (needed);
  for (unsigned remedy = 0; remedy < graph.remedy_count; remedy++)
    if (loop.plan.remedy_used[remedy])
      guard.add (loop.remedies[remedy]->check);
}

bool
pipeline_layout::sets_errno (unsigned stage) const
{
  for (unsigned node = 0; node < loop.graph.node_count; node++)
    if ((loop.graph.nodes[node].flags & NODE_SETS_ERRNO)
        && loop.plan.placements[node].owner == stage)
      return true;
  return false;
}

bool
pipeline_layout::shares_errno (unsigned stage) const
{
  for (unsigned other = 0; other < loop.plan.stage_count; other++)
    if (other != stage && sets_errno (other))
      return sets_errno (stage);
  return false;
}

bool
pipeline_layout::has_snapshot () const
{
  return loop.copy.variable && loop.plan.remedy_used[loop.copy.remedy];
}

unsigned
pipeline_layout::output_of (tree value)
{
  const reduction *total = loop.reductions.get (SSA_NAME_DEF_STMT (value));
  return total ? context.state (total->phi) : context.output (value);
}

role
pipeline_layout::role_of (unsigned stage, unsigned node) const
{
  if (node == NO_INDEX)
    return ROLE_ABSENT;
  if (stage != whole_stage)
    return static_cast<role> (loop.plan.placements[node].roles[stage]);
  for (stage = 0; stage < loop.plan.stage_count; stage++)
    if (plan_computes (&loop.plan, stage, node))
      return ROLE_OWNED;
  return ROLE_ABSENT;
}

unsigned
pipeline_layout::channel_of (unsigned node) const
{
  for (unsigned channel = 0; channel < channels.length (); channel++)
    if (channels[channel] == node)
      return channel;
  return NO_INDEX;
}

}
