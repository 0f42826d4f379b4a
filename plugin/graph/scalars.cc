/* Data and control dependences.  A phi also depends on the branches that
   choose its argument.  An induction variable depends on nothing, since every
   stage works it out from the number of the iteration.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/graph/phases.h"

namespace dswp
{

namespace
{

/* Make NODE depend on the branches that decide whether BLOCK runs.  */
void
add_controllers (candidate &loop, basic_block block, unsigned node,
                 edge_kind kind)
{
  for (basic_block controller : loop.body.controllers (block))
    loop.add_edge (loop.node_of (branch_of (controller)), node, kind);
}

void
add_phi_edges (candidate &loop, gphi *phi, unsigned node)
{
  for (edge in : gimple_bb (phi)->preds)
    {
      const unsigned argument = loop.node_of (PHI_ARG_DEF_FROM_EDGE (phi, in));
      loop.add_edge (argument, node, EDGE_DATA);
      add_controllers (loop, in->src, node, EDGE_DATA);
      if (!loop.body.only_way_on (in->src))
        loop.add_edge (loop.node_of (branch_of (in->src)), node, EDGE_DATA);
      /* Only the last value leaves an inner loop, so send that one.  */
      if (argument != NO_INDEX
          && !flow_bb_inside_loop_p (
              gimple_bb (loop.statements[argument])->loop_father, in->dest))
        loop.add_edge (argument, node, EDGE_TOGETHER);
    }
}

void
add_edges_into (candidate &loop, gimple *statement, unsigned node)
{
  add_controllers (loop, gimple_bb (statement), node, EDGE_CONTROL);
  gphi *phi = dyn_cast<gphi *> (statement);
  if (!phi)
    {
      ssa_op_iter uses;
      tree use;
      FOR_EACH_SSA_TREE_OPERAND (use, statement, uses, SSA_OP_USE)
        for (tree name :
             names_in (loop.rotated.has (statement)
                               && loop.rotated.inputs.contains (use)
                           ? loop.rotated.inputs.at (use)
                           : use))
          loop.add_edge (loop.node_of (name), node, EDGE_DATA);
    }
  else if (gimple_bb (phi) != loop.body.loop->header)
    add_phi_edges (loop, phi, node);
  else if (loop.graph.nodes[node].flags & NODE_STATE || loop.rotated.has (phi))
    loop.add_edge (loop.node_of (PHI_ARG_DEF_FROM_EDGE (
                       phi, loop_latch_edge (loop.body.loop))),
                   node, EDGE_DATA, !loop.rotated.has (phi));
}

}

bool
add_scalar_edges (candidate &loop)
{
  find_reductions (loop);
  for (unsigned node = 0; node < loop.statements.length (); node++)
    add_edges_into (loop, loop.statements[node], node);
  return true;
}

}
