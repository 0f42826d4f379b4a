/* Claims.  An iteration that updates the object at a pointer that it has just
   loaded, such as a node of a tree, first claims that address in an ordered
   stage. If an iteration in flight has it already, the block stops.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/objects.h"
#include "plugin/outline/frame.h"

namespace dswp
{
namespace
{

struct claim : loop_remedy
{
  offer offer_for (dependence_graph &graph, graph_access &one,
                   graph_access &other) final;
  void lay_out (loop_plan &plan) const final
  {
    plan.claims = plan.takes_up (number);
  }
  void precede (stage_frame &frame, emitter &code, basic_block,
                gimple *statement) const final;
  std::string words (const loop_plan &plan) const final
  {
    return plan.takes_up (number) ? "each iteration claiming the object at "
                                        + quote (load->root, "a pointer")
                                  : "";
  }

  /* The first load through the pointer.  */
  const access *load = nullptr;
  unsigned number = NO_INDEX;
};

offer
claim::offer_for (dependence_graph &graph, graph_access &one,
                  graph_access &other)
{
  const loop_body &body = graph.loop.body;
  const auto first = std::ranges::find_if (
      graph.accesses,
      [&] (const access &made)
        {
          return made.root == one.root && gimple_assign_load_p (made.statement)
                 && !gimple_store_p (made.statement)
                 && !body.is_inner (gimple_bb (made.statement))
                 && stmt_dominates_stmt_p (made.statement, one.statement)
                 && stmt_dominates_stmt_p (made.statement, other.statement);
        });
  /* Two claims of one object would always collide.  */
  if (!body.defines (one.root) || first == graph.accesses.end ()
      || !keep_to_object (*first, one, other)
      || (load && load->node != first->node))
    return {};
  if (!std::exchange (load, &*first))
    {
      graph.add_edge (load->node, load->node, EDGE_MEMORY, true);
      number = graph.add_offer ({ REMEDY_INSPECT, load->node, claim_cycles });
    }
  /* Neither may be made in a stage before the claim.  */
  for (const unsigned node : { one.node, other.node })
    if (node != load->node)
      graph.add_edge (load->node, node, EDGE_MEMORY);
  return { number, false };
}

void
claim::precede (stage_frame &frame, emitter &code, basic_block,
                gimple *statement) const
{
  if (!frame.plan.takes_up (number) || statement != load->statement
      || !frame.computes (statement))
    return;
  tree is_granted = code.call (
      DSWP_CLAIM_NAME, sizetype,
      { frame.block, code.value (as_word (frame.translate (load->root))) });
  stage_frame::stop_if (code, compare (EQ_EXPR, is_granted, size_zero_node),
                        DSWP_CONFLICT);
}

const bool has_claims = register_remedy<claim> (precedence::claims, "claim");

}
}
