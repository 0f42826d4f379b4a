/* The third phase: how a loop is to be run, as plain data.  It says which
   stage does what, and where stages find things: in the context, or in a
   block.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/graph/graph.h"
#include "plugin/planning/guard.h"

namespace dswp
{

/* The number of the stage that is the entire body.  */
constexpr unsigned whole_stage = DSWP_MAX_STAGES;

struct loop_plan : plan
{
  /* Take over CHOSEN, a checked plan for OF, and lay it out.  */
  loop_plan (std::shared_ptr<const dependence_graph> of, const plan &chosen,
             dswp_strategy how);
  loop_plan (const loop_plan &) = delete;
  ~loop_plan () { plan_clear (this); }

  /* What STAGE, which may be WHOLE_STAGE, does about NODE, or NO_INDEX.  */
  role role_of (unsigned stage, unsigned node) const;
  bool computes (unsigned stage, gimple *statement) const;
  bool takes_up (unsigned offer) const
  {
    return offer != NO_INDEX && remedy_used[offer];
  }
  /* Whether STAGE may set errno.  */
  bool sets_errno (unsigned stage) const;

  /* Whether STAGE runs the link of a walk, in order.  */
  bool keeps_trail (unsigned stage) const;
  /* Whether it reads the indices of STREAM, and has the rest of its address.
   */
  bool can_prefetch (unsigned stage, const gather &stream) const;
  /* Whether it has a second version, which prefetches what it sees coming. The
     first then does no prefetching at all.  */
  bool can_look_ahead (unsigned stage) const;
  /* See struct dswp_prefetch.  */
  bool yields () const
  {
    return strategy == DSWP_PREFETCH_ONLY && loop.twin.limit ();
  }

  const std::shared_ptr<const dependence_graph> graph;
  const loop_facts &loop;
  const dswp_strategy strategy;
  /* With fewer iterations than this, an entry is left to the original.  */
  unsigned HOST_WIDE_INT fewest_trips = 1;
  /* The iterations in a block, or 0 to leave that to the runtime.  */
  unsigned block_size = 0;
  bool may_prefetch = true;
  /* The factor by which learned values correct its estimates.  */
  double correction = 1;

  /* As far as it is known before there are stages.  */
  context_layout context;
  guard_tables guard;
  /* The channels, and the number of each by its node; for a remedy's, by the
     node count plus its offer.  */
  std::vector<dswp_channel> channels;
  std::map<unsigned, unsigned> channel_numbers;
  /* Stage N keeps its state from STATE_BOUNDS[N] to STATE_BOUNDS[N + 1].  */
  std::vector<unsigned> state_bounds;
  /* The variables that are part of that state.  */
  struct state_variable
  {
    tree variable;
    unsigned stage, offset = 0;
  };
  std::vector<state_variable> state_variables;
  /* Whether a stage calls the runtime to claim an address.  */
  bool claims = false;

  /* For remedies, while it is laid out.  */
  void add_channel (unsigned key, dswp_channel added);
  void require (const requirement &check)
  {
    guard.add (*graph, context, check);
  }
};

}
