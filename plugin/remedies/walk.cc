/* A walk visits no node twice.  Suppose that each node is loaded from the one
   before, that the loop changes no link, and that only the node decides when
   the loop ends.  Then a walk that came back to a node would never end.  So
   what stays within the present node meets nothing in another iteration.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/objects.h"
#include "plugin/graph/graph.h"

namespace dswp
{
namespace
{

struct distinct_nodes : loop_remedy
{
  or_refusal<> prepare (dependence_graph &graph) final;
  void narrow (dependence_graph &, graph_access &one, graph_access &other,
               meetings &found) final;
  std::string words (const loop_plan &) const final
  {
    return is_used ? "its walk visiting no node twice" : "";
  }

  /* The load of the next node, or null.  */
  const access *link = nullptr;
  bool is_used = false;
};

/* Whether MADE loads the next value of a phi of the header from the present
   one.  */
bool
is_next_node (const loop_body &body, const access &made)
{
  gphi *phi = body.header_phi (made.pointer);
  return phi && made.is_direct
         && definition_of<gassign> (latch_value (phi)) == made.statement
         && TREE_CODE (made.reference) != ARRAY_REF
         && is_always_at_same_offset (made.reference);
}

bool
ends_by_node_alone (const loop_body &body, const access &link)
{
  gcond *test = safe_dyn_cast<gcond *> (branch_of (body.exits[0]->src));
  return test && body.exits.length () == 1
         && dominated_by_p (CDI_DOMINATORS, body.loop->latch, gimple_bb (test))
         && std::ranges::all_of (
             operands_of (test),
             [&] (tree operand)
               {
                 return operand == link.pointer
                        || operand == gimple_assign_lhs (link.statement)
                        || !body.defines (operand);
               });
}

or_refusal<>
distinct_nodes::prepare (dependence_graph &graph)
{
  for (const access &made : graph.accesses)
    if (is_next_node (graph.loop.body, made)
        && graph.writers_of (made).empty ()
        && ends_by_node_alone (graph.loop.body, made))
      link = &made;
  return {};
}

void
distinct_nodes::narrow (dependence_graph &, graph_access &one,
                        graph_access &other, meetings &found)
{
  if (link && keep_to_object (*link, one, other))
    {
      found.drop_carried ();
      is_used = true;
    }
}

const bool has_distinct_nodes
    = register_remedy<distinct_nodes> (precedence::proofs, "walk");

}
}
