/* Data and control dependences.  A phi also depends on the branches that
   choose its argument.  An induction variable depends on nothing, since every
   stage works it out from the number of the iteration.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/graph/steps.h"

namespace dswp
{
namespace
{

/* Make NODE depend on the branches that decide whether BLOCK runs.  */
void
add_controllers (dependence_graph &graph, basic_block block, unsigned node,
                 edge_kind kind)
{
  for (basic_block controller : graph.loop.body.controllers (block))
    graph.add_edge (graph.loop.node_of (branch_of (controller)), node, kind);
}

void
add_phi_edges (dependence_graph &graph, gphi *phi, unsigned node)
{
  const loop_facts &loop = graph.loop;
  for (edge in : gimple_bb (phi)->preds)
    {
      const unsigned argument = loop.node_of (PHI_ARG_DEF_FROM_EDGE (phi, in));
      graph.add_edge (argument, node, EDGE_DATA);
      add_controllers (graph, in->src, node, EDGE_DATA);
      if (!loop.body.only_way_on (in->src))
        graph.add_edge (loop.node_of (branch_of (in->src)), node, EDGE_DATA);
      /* Only the last value leaves an inner loop, so send that one.  */
      if (argument != NO_INDEX
          && !is_inside (gimple_bb (loop.statements[argument])->loop_father,
                         phi))
        graph.add_edge (argument, node, EDGE_TOGETHER);
    }
}

}

void
add_scalar_edges (dependence_graph &graph)
{
  const loop_facts &loop = graph.loop;
  for (const auto &[node, statement] : std::views::enumerate (loop.statements))
    {
      const bool is_rotated = loop.rotated.has (statement);
      add_controllers (graph, gimple_bb (statement), node, EDGE_CONTROL);
      if (!is_a<gphi *> (statement))
        for (tree use : operands_of (statement))
          for (tree name :
               names_in (is_rotated ? loop.rotated.input_for (use) : use))
            graph.add_edge (loop.node_of (name), node, EDGE_DATA);
      else if (gimple_bb (statement) != loop.body.loop->header)
        add_phi_edges (graph, as_a<gphi *> (statement), node);
      else if (is_rotated || (graph.nodes[node].flags & NODE_STATE))
        graph.add_edge (loop.node_of (latch_value (statement)), node,
                        EDGE_DATA, !is_rotated);
    }
}

}
