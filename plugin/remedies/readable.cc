/* Loads that may run ahead.  Work past an undecided exit must not fault, and a
   load from an array cannot once the guard has found the array to be there.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/planning/plan.h"

namespace dswp
{
namespace
{

struct readable_arrays : loop_remedy
{
  or_refusal<> prepare (dependence_graph &graph) final;
  void lay_out (loop_plan &plan) const final;
  std::string words (const loop_plan &plan) const final
  {
    return std::ranges::contains (plan.guard.checks, DSWP_CHECK_READABLE,
                                  &dswp_check::kind)
               ? "a check that what it reads past an exit is mapped"
               : "";
  }

  footprint_pool pool;
  /* The loads that a plan may take to be unable to fault.  */
  std::vector<std::pair<gimple *, const footprint *>> loads;
};

or_refusal<>
readable_arrays::prepare (dependence_graph &graph)
{
  for (const graph_access &made : graph.accesses)
    if (unsigned &flags = graph.nodes[made.node].flags;
        !graph.loop.has_exact_trips () && (flags & NODE_MAY_TRAP)
        && gimple_assign_load_p (made.statement)
        && !gimple_store_p (made.statement) && made.has_footprint
        && !made.shape.is_loose && !made.is_private)
      {
        flags &= ~NODE_MAY_TRAP;
        loads.emplace_back (made.statement, pool.share (made));
      }
  return {};
}

void
readable_arrays::lay_out (loop_plan &plan) const
{
  const unsigned speculative
      = plan_speculative_stages (plan.graph.get (), &plan);
  for (const auto &[load, shape] : loads)
    for (unsigned stage = 0; stage < speculative; stage++)
      if (plan.computes (stage, load))
        plan.require ({ DSWP_CHECK_READABLE, shape });
}

const bool has_readable_arrays
    = register_remedy<readable_arrays> (precedence::proofs, "readable");

}
}
