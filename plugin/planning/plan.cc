/* Laying out a plan, and questions about it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/planning/plan.h"

namespace dswp
{

loop_plan::loop_plan (std::shared_ptr<const dependence_graph> of,
                      const plan &chosen, dswp_strategy how)
    : plan (chosen), graph (std::move (of)), loop (graph->loop), strategy (how)
{
  if (strategy == DSWP_WAVEFRONT)
    {
      const unsigned record = context.allocate (sizeof (dswp_wavefront));
      context.set_word (record, WORD (dswp_wavefront, rows),
                        plus (loop.count.last_index, size_one_node));
      context.set_word (record, WORD (dswp_wavefront, lag), size_zero_node);
    }
  for (const unsigned node : loop.node_numbers ())
    if (plan_sends (graph.get (), this, node))
      add_channel (node, { graph->nodes[node].size,
                           (graph->nodes[node].flags & NODE_INNER) != 0 });
  for (const requirement &check : graph->requirements)
    require (check);
  for (const auto &[offer, check] :
       std::views::enumerate (graph->offer_checks))
    if (takes_up (offer))
      require (check);
  for (const auto &[turn, each] : graph->all_remedies)
    each->lay_out (*this);

  for (unsigned stage = 0; stage < stage_count; stage++)
    {
      state_bounds.push_back (context.size);
      for (const unsigned node : loop.node_numbers ())
        if ((graph->nodes[node].flags & NODE_STATE)
            && role_of (stage, node) == ROLE_OWNED)
          context.state (loop.statements[node]);
      for (state_variable &own : state_variables)
        own.offset = own.stage == stage
                         ? context.allocate_variable (own.variable)
                         : own.offset;
    }
  state_bounds.push_back (context.size);
  for (gimple *statement : loop.statements)
    if (const partial_result *part = graph->part_in (statement))
      context.state (part->phi);
}

void
loop_plan::add_channel (unsigned key, dswp_channel added)
{
  channel_numbers[key] = channels.size ();
  channels.push_back (added);
}

role
loop_plan::role_of (unsigned stage, unsigned node) const
{
  if (node == NO_INDEX)
    return ROLE_ABSENT;
  if (stage != whole_stage)
    return static_cast<role> (placements[node].roles[stage]);
  return std::ranges::any_of (std::views::iota (0U, stage_count),
                              [&] (unsigned each)
                                { return plan_computes (this, each, node); })
             ? ROLE_OWNED
             : ROLE_ABSENT;
}

bool
loop_plan::computes (unsigned stage, gimple *statement) const
{
  const role played = role_of (stage, loop.node_of (statement));
  return played == ROLE_OWNED || played == ROLE_RECOMPUTED;
}

bool
loop_plan::sets_errno (unsigned stage) const
{
  return std::ranges::any_of (loop.node_numbers (),
                              [&] (unsigned node)
                                {
                                  return (graph->nodes[node].flags
                                          & NODE_SETS_ERRNO)
                                         && placements[node].owner == stage;
                                });
}

bool
loop_plan::keeps_trail (unsigned stage) const
{
  return may_prefetch
         && role_of (stage, loop.node_of (graph->misses->walk.link))
                == ROLE_OWNED
         && (stage == whole_stage || stages[stage].ordered);
}

bool
loop_plan::can_prefetch (unsigned stage, const gather &stream) const
{
  for (tree part : { stream.address, stream.last })
    for (tree name : names_in (part))
      if (loop.body.defines (name)
          && role_of (stage, loop.node_of (name)) == ROLE_ABSENT)
        return false;
  return computes (stage, stream.index) && computes (stage, stream.first_use);
}

bool
loop_plan::can_look_ahead (unsigned stage) const
{
  return may_prefetch && !yields ()
         && (std::ranges::any_of (graph->misses->gathers,
                                  [&] (const gather &stream)
                                    { return can_prefetch (stage, stream); })
             || std::ranges::any_of (graph->misses->postponements,
                                     [&] (gimple *store)
                                       { return computes (stage, store); }));
}

}
