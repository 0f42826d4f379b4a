/* Explaining the partitioner's verdicts.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/planning/explain.h"

namespace dswp
{
namespace
{

/* An access of NODE that takes part in a dependence on OTHER, and that is a
   write if PREFER_WRITE and there is one.  */
const access *
access_of (const dependence_graph &graph, unsigned node, unsigned other,
           bool prefer_write)
{
  const access *found = nullptr;
  for (const graph_access &mine : graph.accesses)
    for (const graph_access &theirs : graph.accesses)
      if (mine.node == node && theirs.node == other && !mine.is_private
          && (mine.is_write || theirs.is_write)
          && graph.overlap_of (mine, theirs) != overlap::none
          && (!found || mine.is_write == prefer_write))
        found = &mine;
  return found;
}

std::string
describe (const access &made)
{
  if (made.where != realm::memory)
    return "the call of " + quote (gimple_call_fndecl (made.statement), "libc")
           + at_line (made.statement);
  std::string text = made.is_write ? "write" : "read";
  const std::string object
      = quote (made.is_direct ? made.reference : made.root, "");
  if (!object.empty ())
    text += (made.is_direct || (made.root && DECL_P (made.root)) ? " of "
                                                                 : " through ")
            + object;
  if (is_gimple_call (made.statement) && !made.is_direct)
    text += " in " + quote (gimple_call_fndecl (made.statement), "a call");
  return "the " + text + at_line (made.statement);
}

std::string
explain_memory (const dependence_graph &graph, const dependence &edge)
{
  const access *from = access_of (graph, edge.from, edge.to, true),
               *to = access_of (graph, edge.to, edge.from, false);
  if (!from || !to)
    return "most of its work must follow an access"
           + at_line (graph.loop.statements[edge.from]) + " in order";
  if (from == to && from->where != realm::memory)
    return describe (*from)
           + " must stay in order, and most of the work with it";
  if (from == to)
    return describe (*from) + (edge.possible ? " may hit" : " hits")
           + " the same place in different iterations";
  const bool are_unrelated = from->root && to->root && from->root != to->root;
  return describe (*to) + (edge.possible ? " may depend on " : " depends on ")
         + describe (*from) + " in an earlier iteration"
         + (are_unrelated ? " ('restrict' may help)" : "");
}

}

std::string
explain (const dependence_graph &graph, flaw found)
{
  const std::string line = found.node == NO_INDEX
                               ? ""
                               : at_line (graph.loop.statements[found.node]);
  switch (found.kind)
    {
    case FLAW_UNSAFE_SPECULATION:
      return "its exit depends on work" + line
             + " that may fault or hang if it runs ahead";
    case FLAW_EFFECT_BEFORE_COMMIT:
      return "a store" + line + " would be made before it is sure to be right";
    case FLAW_TOO_MANY_CHANNELS:
      return format ("more than %d values would pass between stages",
                     DSWP_MAX_CHANNELS);
    default:
      return "no cut through it is exact" + line;
    }
}

std::string
explain (const dependence_graph &graph, const choice &chosen)
{
  if (chosen.verdict == VERDICT_TOO_LIGHT)
    return too_light;
  if (chosen.verdict == VERDICT_FLAWED)
    return explain (graph, chosen.flaw);
  if (chosen.verdict != VERDICT_RECURRENCE)
    return "passing its values between threads would cost what they gain";
  if (!chosen.edge)
    return "most of its work must stay on the calling thread";
  if (chosen.edge->kind == EDGE_MEMORY)
    return explain_memory (graph, *chosen.edge);
  return "most of its work needs "
         + quote (gimple_phi_result (graph.loop.statements[chosen.edge->to]))
         + at_line (graph.loop.statements[chosen.edge->from])
         + " from the iteration before";
}

}
