/* A walk visits no node twice.  Suppose that each node is loaded from the one
   before, that the loop changes no link, and that only the node decides when
   the loop ends.  Then a walk that came back to a node would never end.  So
   what stays within the present node meets nothing in another iteration.
   SPDX-License-Identifier: GPL-3.0-or-later  */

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

/* Set SPAN to the bytes that MADE touches, counted from NODE.  */
bool
span_in_node (const access &made, tree node, byte_span *span)
{
  if (made.root != node)
    return false;
  const origin start = origin_of (made.made.pointer);
  footprint shape = made.made.extent;
  if (made.made.is_direct)
    return start.is_fixed && span_from_base (made.made.reference, span)
           && (span->low += start.offset, span->high += start.offset, true);
  if (!made.made.has_extent)
    return false;
  const origin base = origin_of (shape.base);
  shape.offset += base.offset;
  return base.root == node && base.is_fixed && constant_span (shape, span);
}

/* The bytes of the structure that LINK is a field of, or 0.  */
HOST_WIDE_INT
node_size (const access &link)
{
  tree base = get_base_address (link.made.reference);
  return flag_strict_aliasing && TREE_CODE (TREE_TYPE (base)) == RECORD_TYPE
                 && integer_zerop (TREE_OPERAND (base, 1))
             ? int_size_in_bytes (TREE_TYPE (base))
             : 0;
}

/* Whether two accesses at the same offset from different pointers must miss
   each other altogether, being aligned to their size.  */
bool
is_one_aligned_unit (const access &made, const byte_span &span)
{
  return made.made.is_direct
         && span.high - span.low
                <= get_object_alignment (made.made.reference) / BITS_PER_UNIT;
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
  byte_span mine, theirs;
  if (!loop.walk_link || !span_in_node (one, loop.walk_link->root, &mine)
      || !span_in_node (other, loop.walk_link->root, &theirs))
    return false;
  if (mine.low >= 0 && theirs.low >= 0
      && wi::smax (mine.high, theirs.high) <= node_size (*loop.walk_link))
    return true;
  return mine.low == theirs.low && mine.high == theirs.high
         && is_one_aligned_unit (one, mine)
         && is_one_aligned_unit (other, theirs);
}

}
