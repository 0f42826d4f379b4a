/* Doubtful invariants.  The footprints of the stores were found on the
   assumption that these do not change.  If no store touches them under that
   assumption, there is no first store to break it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/graph/graph.h"

namespace dswp
{
namespace
{

struct invariance : loop_remedy
{
  or_refusal<> prepare (dependence_graph &graph) final;
  std::string words (const loop_plan &) const final
  {
    return names.empty ()
               ? ""
               : "a check that it does not change " + quote_all (names);
  }

  std::vector<tree> names;
};

or_refusal<>
invariance::prepare (dependence_graph &graph)
{
  const loop_facts &loop = graph.loop;
  for (const invariant &assumed :
       loop.invariants.found | std::views::filter (&invariant::is_doubtful))
    {
      tree reference
          = names.emplace_back (gimple_assign_rhs1 (assumed.statement));
      const auto writers
          = graph.writers_of ({ loop.body, assumed.statement, NO_INDEX,
                                direct_touch (reference, false) });
      footprint place;
      if (!loop.has_exact_trips () || !locate (assumed.value, &place)
          || !std::ranges::all_of (writers, &graph_access::has_footprint))
        return refuse ("its stores may change its bounds");
      graph.is_all_or_nothing = true;
      for (const footprint *kept = graph.footprints.keep (place);
           const graph_access *store : writers)
        graph.requirements.push_back (
            { DSWP_CHECK_APART, kept, &store->shape });
    }
  return {};
}

const bool has_invariance
    = register_remedy<invariance> (precedence::proofs, "invariance");

}
}
