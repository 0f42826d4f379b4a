/* Keeping errno exact.  The runtime keeps the failure of the last iteration,
   and of the last stage in that, so the calls that set it must stay in their
   order. Each thread has its own, so the loop must not reach it through a
   pointer.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/graph/steps.h"

namespace dswp
{

or_refusal<>
keep_errno (dependence_graph &graph)
{
  const loop_facts &loop = graph.loop;
  gimple *setter = nullptr;
  for (const auto &[node, statement] : std::views::enumerate (loop.statements))
    if (graph.nodes[node].flags & NODE_SETS_ERRNO)
      {
        const bool may_alternate
            = setter && !loop.rotated.has (setter)
              && loop.body.may_precede (statement, setter);
        graph.add_edge (loop.node_of (std::exchange (setter, statement)), node,
                        may_alternate ? EDGE_TOGETHER : EDGE_MEMORY);
      }

  for (const graph_access &made : graph.accesses)
    if (!made.may_be_errno ())
      continue;
    else if (const footprint *place = graph.place_if_scalar (made))
      graph.requirements.push_back ({ DSWP_CHECK_NOT_IN_LIBC, place });
    else if (setter && !made.is_indexed)
      return refuse (quote (made.reference, "memory")
                     + at_line (made.statement) + " may be errno, which a call"
                     + at_line (setter) + " sets (-fno-math-errno may help)");
  return {};
}

}
