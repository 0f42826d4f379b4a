/* Keeping errno exact.  The runtime merges it block by block, which gives the
   last failure provided that all calls that set it are in one stage.  Each
   thread has its own, so the loop must not reach it through a pointer.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/graph/phases.h"
#include "plugin/report/words.h"

namespace dswp
{

bool
keep_errno (candidate &loop)
{
  unsigned setter = NO_INDEX;
  for (unsigned node = 0; node < loop.graph.node_count; node++)
    if (loop.graph.nodes[node].flags & NODE_SETS_ERRNO)
      {
        loop.add_edge (setter, node, EDGE_TOGETHER);
        setter = node;
      }

  for (access &made : loop.accesses)
    if (!made.may_be_errno ())
      continue;
    else if (made.has_footprint && integer_zerop (made.shape.step))
      loop.errno_suspects.safe_push (&made.shape);
    else if (setter != NO_INDEX)
      return loop.refuse (
          quote (made.made.reference, "memory") + at_line (made.statement)
          + " may be errno, which a call" + at_line (loop.statements[setter])
          + " sets (-fno-math-errno may help)");
  return true;
}

}
