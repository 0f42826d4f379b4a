/* Claims.  An iteration that updates the object at a pointer that it has just
   loaded, such as a node of a tree, first claims that address in an ordered
   stage.  If an iteration in flight has it already, the block stops.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/objects.h"
#include "plugin/candidate.h"
#include "plugin/emit/frame.h"
#include "plugin/emit/function.h"

namespace dswp
{

namespace
{

struct claim : remedy_code
{
  explicit claim (tree object) : remedy_code ({}), pointer (object) {}

  void
  emit (stage_frame &frame, emitter &code) const final
  {
    static tree function = declare_external (
        DSWP_CLAIM_NAME, build_function_type_list (sizetype, ptr_type_node,
                                                   sizetype, NULL_TREE));
    tree address
        = code.value (fold_convert (sizetype, frame.translate (pointer)));
    tree is_granted
        = code.call (gimple_build_call (function, 2, frame.block (), address));
    frame.stop_if (code, compare (EQ_EXPR, is_granted, size_zero_node),
                   DSWP_CONFLICT);
  }

  tree pointer;
};

/* The first load through the pointer of ONE, if it precedes ONE and OTHER.  */
const access *
first_load (const candidate &loop, const access &one, const access &other)
{
  for (const access &made : loop.accesses)
    if (made.root == one.root && gimple_assign_load_p (made.statement)
        && !gimple_store_p (made.statement)
        && !loop.body.is_inner (gimple_bb (made.statement))
        && stmt_dominates_stmt_p (made.statement, one.statement)
        && stmt_dominates_stmt_p (made.statement, other.statement))
      return &made;
  return nullptr;
}

}

cure
offer_claim (candidate &loop, access &one, access &other)
{
  if (!one.root || !loop.body.defines (one.root))
    return {};
  const access *load = first_load (loop, one, other);
  if (!load || !keep_to_object (*load, one, other))
    return {};
  if (loop.claim == NO_INDEX)
    {
      loop.add_edge (load->node, load->node, EDGE_MEMORY, true);
      loop.claim = loop.add_remedy (
          { REMEDY_INSPECT, load->node, claim_cycles }, new claim (one.root));
    }
  /* Two claims of one object would always collide.  */
  if (loop.graph.remedies[loop.claim].node != load->node)
    return {};
  /* Neither may be made in a stage before the claim.  */
  for (const access *made : { &one, &other })
    if (made->node != load->node)
      loop.add_edge (load->node, made->node, EDGE_MEMORY);
  return { loop.claim, false };
}

}
