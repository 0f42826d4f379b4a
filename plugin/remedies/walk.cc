/* A walk visits no node twice.  Suppose that each node is loaded from the one
   before, that the loop changes no link, and that only the node decides when
   the loop ends.  Then a walk that came back to a node would never end.  So
   what stays within the present node meets nothing in another iteration.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/objects.h"
#include "plugin/candidate.h"

namespace dswp
{

namespace
{

/* The access that loads the next value of the header's PHI from the present
   node, or null.  */
const access *
link_of (const candidate &loop, gphi *phi)
{
  const unsigned next = loop.node_of (
      PHI_ARG_DEF_FROM_EDGE (phi, loop_latch_edge (loop.body.loop)));
  for (const access &made : loop.accesses)
    if (made.node == next && made.made.is_direct
        && is_gimple_assign (made.statement)
        && made.made.pointer == gimple_phi_result (phi)
        && TREE_CODE (made.made.reference) != ARRAY_REF
        && is_always_at_same_offset (made.made.reference))
      return &made;
  return nullptr;
}

bool
is_never_written (const candidate &loop, const access &link)
{
  for (const access &made : loop.accesses)
    if (made.made.is_write && find_overlap (made, link) == overlap::possible)
      return false;
  return true;
}

bool
ends_by_node_alone (const candidate &loop, tree node, tree next)
{
  edge exit = loop.body.exits[0];
  gcond *test = safe_dyn_cast<gcond *> (branch_of (exit->src));
  if (!test || loop.body.exits.length () > 1
      || !dominated_by_p (CDI_DOMINATORS, loop.body.loop->latch, exit->src))
    return false;
  for (tree operand : { gimple_cond_lhs (test), gimple_cond_rhs (test) })
    if (operand != node && operand != next && loop.body.defines (operand))
      return false;
  return true;
}

}

void
find_walks (candidate &loop)
{
  for (gimple *statement : statements_of (loop.body.loop->header))
    if (gphi *phi = dyn_cast<gphi *> (statement))
      {
        const access *link = link_of (loop, phi);
        if (link && is_never_written (loop, *link)
            && ends_by_node_alone (loop, gimple_phi_result (phi),
                                   gimple_assign_lhs (link->statement)))
          loop.walk_link = link;
      }
}

bool
keep_to_own_node (const candidate &loop, const access &one,
                  const access &other)
{
  return loop.walk_link && keep_to_object (*loop.walk_link, one, other);
}

}
