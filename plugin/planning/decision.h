/* What is decided for each loop of a function, and on what grounds.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/planning/plan.h"

namespace dswp
{

struct loop_decision
{
  bool is_chosen () const { return plan.has_value (); }
  bool scales () const { return plan && plan_scales (plan->get ()); }

  class loop *loop;
  /* The results of the phases, as far as it got.  */
  std::shared_ptr<const loop_facts> facts = {};
  std::shared_ptr<const expected_misses> misses = {};
  std::shared_ptr<const dependence_graph> graph = {};
  or_refusal<std::shared_ptr<loop_plan>> plan = {};
  /* Whether it was found to have enough work to try for a graph.  */
  bool is_heavy = false;
  /* What the policy says: that it is pipelined however light it looks, and
     whether it may prefetch.  */
  bool overrides_estimates = false;
  bool may_prefetch = true;
  /* Whether it was not looked at, being part of a pipelined loop.  */
  bool is_enclosed = false;
};

/* LOOP by the analysis KIND, as the pin WISH, which may be null, wants it.  */
loop_decision plan_threads (class loop *loop, analysis kind, const pin *wish);

/* The same loop as REFUSED, to prefetch on one thread.  */
loop_decision plan_prefetching (const loop_decision &refused);

/* LOOP by the analysis that its pin names, or that promises most.  */
loop_decision decide_loop (class loop *loop);

/* All loops of the current function, each before those inside it.  */
std::vector<loop_decision> decide_nests ();

/* Add to ALL a second decision for the refused loops that are to prefetch.  */
void add_prefetching_loops (std::vector<loop_decision> &all);

}
