/* Keeping errno exact.  The runtime keeps the failure of the last iteration,
   and of the last stage in that, so the calls that set it must stay in their
   order.  Each thread has its own, so the loop must not reach it through a
   pointer.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/graph/phases.h"
#include "plugin/report/words.h"

namespace dswp
{

/* An access that steps through memory is in an array.  */
const footprint *
place_if_scalar (candidate &loop, const access &made)
{
  const footprint &shape = made.shape;
  if (made.has_footprint
      && (advances (shape) || (shape.inner_count && !shape.is_loose)))
    return nullptr;
  if (made.has_footprint && !shape.inner_count)
    return &shape;
  if (!made.root || TREE_CODE (made.root) != SSA_NAME
      || loop.body.defines (made.root))
    return nullptr;
  loop.footprints.safe_push (
      new footprint (footprint_at (made.root, size_one_node)));
  return loop.footprints.last ();
}

bool
keep_errno (candidate &loop)
{
  unsigned setter = NO_INDEX;
  for (unsigned node = 0; node < loop.graph.node_count; node++)
    if (loop.graph.nodes[node].flags & NODE_SETS_ERRNO)
      {
        const bool may_alternate
            = setter != NO_INDEX && !loop.rotated.has (loop.statements[setter])
              && loop.body.may_precede (loop.statements[node],
                                        loop.statements[setter]);
        loop.add_edge (setter, node,
                       may_alternate ? EDGE_TOGETHER : EDGE_MEMORY);
        setter = node;
      }

  for (const access &made : loop.accesses)
    if (!made.may_be_errno ())
      continue;
    else if (const footprint *place = place_if_scalar (loop, made))
      loop.requirements.safe_push ({ DSWP_CHECK_NOT_IN_LIBC, place, place });
    else if (setter != NO_INDEX && !made.made.is_indexed)
      return loop.refuse (
          quote (made.made.reference, "memory") + at_line (made.statement)
          + " may be errno, which a call" + at_line (loop.statements[setter])
          + " sets (-fno-math-errno may help)");
  return true;
}

}
