/* Laying out a pipeline.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/emit/layout.h"

namespace dswp
{

pipeline_layout::pipeline_layout (const candidate &of)
    : loop (of), parent (cfun), guard (context)
{
  const loop_graph &graph = loop.graph;
  for (unsigned stage = 0; stage < loop.plan.stage_count; stage++)
    {
      state_bounds.safe_push (context.size);
      for (unsigned node = 0; node < graph.node_count; node++)
        if ((graph.nodes[node].flags & NODE_STATE)
            && role_of (stage, node) == ROLE_OWNED)
          context.state (as_a<gphi *> (loop.statements[node]));
    }
  state_bounds.safe_push (context.size);

  for (unsigned node = 0; node < graph.node_count; node++)
    if (plan_sends (&graph, &loop.plan, node))
      channels.safe_push (node);
  for (gimple *phi : statements_of (loop.body.loop->header))
    if (is_a<gphi *> (phi)
        && !(graph.nodes[loop.node_of (phi)].flags & NODE_STATE))
      loop.is_induction (phi, &inductions.get_or_insert (phi));

  for (unsigned remedy = 0; remedy < graph.remedy_count; remedy++)
    if (loop.plan.remedy_used[remedy])
      loop.remedies[remedy]->prepare (guard);
  for (const footprint *suspect : loop.errno_suspects)
    guard.add_footprint (suspect);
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
