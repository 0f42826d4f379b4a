/* Restorable variables.  A walk that keeps its own stack stores into it, and
   so could not come before a stage that may stop.  But a small local array
   that no pointer reaches can live in the context, as part of its stage's
   state, where a stop puts it back as it was.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/planning/plan.h"

namespace dswp
{
namespace
{

/* They are copied for each block.  */
constexpr HOST_WIDE_INT most_restorable_bytes = 8 << 10;

struct restorable_variables : loop_remedy
{
  or_refusal<> prepare (dependence_graph &graph) final;
  void lay_out (loop_plan &plan) const final;
  std::string words (const loop_plan &plan) const final
  {
    return plan.state_variables.empty ()
               ? ""
               : "undoing stores to "
                     + quote (plan.state_variables[0].variable);
  }

  /* A store to each.  */
  std::vector<const access *> stores;
};

/* Whether MADE is a store to an array that only an ordered stage could make.
 */
bool
is_ordered_store (const graph_access &made)
{
  tree variable = made.variable ();
  return made.is_write && !made.is_private && made.has_footprint
         && !advances (made.shape) && variable && !is_global_var (variable)
         && !may_be_aliased (variable)
         && AGGREGATE_TYPE_P (TREE_TYPE (variable))
         && tree_fits_shwi_p (DECL_SIZE_UNIT (variable))
         && DECL_ALIGN_UNIT (variable) <= context_alignment;
}

or_refusal<>
restorable_variables::prepare (dependence_graph &graph)
{
  HOST_WIDE_INT bytes = 0;
  for (const graph_access &store : graph.accesses)
    {
      if (store.is_undoable || !is_ordered_store (store)
          || graph.snapshots.contains (store.root)
          || tree_to_shwi (DECL_SIZE_UNIT (store.root))
                 > most_restorable_bytes - bytes)
        continue;
      bytes += tree_to_shwi (DECL_SIZE_UNIT (store.root));
      stores.push_back (&store);
      graph.add_edge (store.node, store.node, EDGE_MEMORY, true);
      for (graph_access &made : graph.accesses)
        if (made.root == store.root)
          {
            made.is_undoable = true;
            graph.tie ({ store.node, made.node });
          }
    }
  return {};
}

void
restorable_variables::lay_out (loop_plan &plan) const
{
  for (const access *store : stores)
    if (const unsigned stage = plan.placements[store->node].owner;
        stage < plan.tentative_stages)
      plan.state_variables.push_back ({ store->root, stage });
}

const bool has_restorable_variables = register_remedy<restorable_variables> (
    precedence::undoing, "restorable");

}
}
