/* Loads that may run ahead.  Work past an undecided exit must not fault, and a
   load from an array cannot once the guard has found the array to be there.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/candidate.h"

namespace dswp
{

namespace
{

bool
can_be_vouched_for (const access &made)
{
  return gimple_assign_load_p (made.statement)
         && !gimple_store_p (made.statement) && made.has_footprint
         && !made.shape.is_loose && !made.is_private;
}

}

void
let_loads_run_ahead (candidate &loop)
{
  if (loop.has_exact_trips ())
    return;
  for (access &made : loop.accesses)
    {
      unsigned &flags = loop.graph.nodes[made.node].flags;
      made.runs_ahead = (flags & NODE_MAY_TRAP) && can_be_vouched_for (made);
      if (made.runs_ahead)
        flags &= ~NODE_MAY_TRAP;
    }
}

void
require_readable_loads (candidate &loop)
{
  const unsigned speculative
      = plan_speculative_stages (&loop.graph, &loop.plan);
  for (access &made : loop.accesses)
    for (unsigned stage = 0; made.runs_ahead && stage < speculative; stage++)
      if (plan_computes (&loop.plan, stage, made.node))
        {
          const footprint *shape = guarded_footprint (loop, made);
          loop.requirements.safe_push ({ DSWP_CHECK_READABLE, shape, shape });
        }
}

}
