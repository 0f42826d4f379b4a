/* Dependences through memory.  Each pair of accesses is put to the oracle,
   then to their footprints, and what is still possible to the remedies.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/bounding.h"
#include "plugin/graph/steps.h"

namespace dswp
{
namespace
{

/* A graph with more edges is refused, to bound the time to partition it.  */
constexpr unsigned most_edges = 30000;

/* Whether some multiple of STEP, by 1 to MOST, is between LOW and HIGH.  */
bool
has_multiple_between (const widest_int &step, const widest_int &most,
                      const widest_int &low, const widest_int &high)
{
  if (step < 0)
    return has_multiple_between (-step, most, -high, -low);
  const widest_int factor
      = step == 0 || low < 0 ? 1 : wi::div_trunc (low, step, SIGNED) + 1;
  return factor <= most && low < factor * step && factor * step < high;
}

/* Whether an iteration of ONE covers just what the one before or after it does
   for OTHER, as the rows of a stencil do.  */
bool
are_neighbours (const footprint &one, const footprint &other,
                const widest_int &step)
{
  return are_parallel (one, other) && !one.is_loose && !other.is_loose
         && wi::abs (widest_int (one.offset) - other.offset) == wi::abs (step);
}

meetings
find_meetings (const trip_count &count, const graph_access &first,
               const graph_access &second)
{
  const footprint &one = first.shape, &other = second.shape;
  if (first.where != realm::memory)
    return { .is_final = first.where == second.where };
  if (!first.has_footprint || !second.has_footprint
      || !are_same (one.base, other.base))
    return {};
  byte_span mine, theirs;
  if (TREE_CODE (one.step) != INTEGER_CST
      || !operand_equal_p (one.step, other.step) || !constant_span (one, &mine)
      || !constant_span (other, &theirs))
    return { .is_final = !advances (one) && are_parallel (one, other)
                         && one.offset == other.offset };

  /* They meet if the second is this much further on.  */
  const widest_int low = mine.low - theirs.high, high = mine.high - theirs.low;
  const widest_int step = int_cst_value (one.step);
  const widest_int most
      = count.exit && TREE_CODE (count.last_index) == INTEGER_CST
            ? widest_int (wi::to_widest (count.last_index))
            : widest_int (HOST_WIDE_INT_MAX);
  return { has_multiple_between (step, most, low, high), low < 0 && high > 0,
           has_multiple_between (-step, most, low, high),
           step == 0 || (!one.inner_count && !other.inner_count)
               || are_neighbours (one, other, step) };
}

void
relate (dependence_graph &graph, graph_access &first, graph_access &second)
{
  const overlap kind = graph.overlap_of (first, second);
  if (kind == overlap::none)
    return;
  meetings found = find_meetings (graph.loop.count, first, second);
  found.is_certain
      = found.is_final && !first.shape.is_loose && !second.shape.is_loose;
  if (first.where == realm::memory)
    for (const auto &[turn, each] : graph.all_remedies)
      each->narrow (graph, first, second, found);
  if (found.are_carried () && !found.is_final)
    found.cure = graph.find_offer (first, second);

  const auto add
      = [&] (bool may_meet, const access &from, const access &to, bool carried)
    {
      if (may_meet && (kind == overlap::possible || to.is_write)
          && (carried
              || (from.node != to.node
                  && graph.loop.body.may_precede (from.statement,
                                                  to.statement))))
        graph_add_edge (&graph, { from.node, to.node, EDGE_MEMORY, carried,
                                  !found.is_certain,
                                  carried || found.cure.covers_same_iteration
                                      ? found.cure.number
                                      : NO_INDEX });
    };
  add (found.first_earlier, first, second, true);
  add (found.first_later && &first != &second, second, first, true);
  add (found.same_iteration, first, second, false);
  add (found.same_iteration, second, first, false);
}

/* Whether a guard can tell that the tables of MADE stay as they are.  One in a
   local variable may be in a private copy instead.  */
bool
has_guardable_tables (const dependence_graph &graph, const graph_access &made)
{
  for (const table &entries : made.shape.used_tables ())
    for (const graph_access *writer :
         graph.writers_of (reader_of (entries, graph.loop.body)))
      if (!writer->has_footprint
          || (writer->root && auto_var_in_fn_p (writer->root, cfun->decl)))
        return false;
  return true;
}

}

void
find_footprints (dependence_graph &graph)
{
  const loop_body &body = graph.loop.body;
  for (graph_access &made : graph.accesses)
    {
      const std::optional<footprint> found
          = find_footprint (body, body.loop, gimple_bb (made.statement), made);
      made.has_footprint = found.has_value ();
      made.shape = found.value_or (footprint{});
      made.shape.is_loose |= !found;
      made.may_change_type
          = made.is_write
            && std::ranges::none_of (graph.accesses, [&] (const access &load)
                                       { return shows_type (load, made); });
    }
  for (bool changed = true; std::exchange (changed, false);)
    for (graph_access &made : graph.accesses)
      if (made.has_footprint && !has_guardable_tables (graph, made))
        changed = std::exchange (made.has_footprint, false);
}

or_refusal<>
add_memory_edges (dependence_graph &graph)
{
  for (auto first = graph.accesses.begin (); first != graph.accesses.end ();
       first++)
    {
      if (first->is_private)
        continue;
      if (first->is_write && !first->is_undoable)
        graph.nodes[first->node].flags |= NODE_EFFECT;
      for (graph_access &second :
           std::ranges::subrange (first, graph.accesses.end ()))
        if (!second.is_private && (first->is_write || second.is_write))
          relate (graph, *first, second);
      if (graph.edge_count > most_edges)
        return refuse (format ("it has more than %u dependences", most_edges));
    }
  return {};
}

}
