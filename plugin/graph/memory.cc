/* Dependences through memory.  Each pair of accesses is put to the oracle,
   then to their footprints, and what is still possible is offered a remedy.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/libc.h"
#include "plugin/analysis/sweep.h"
#include "plugin/directives/marks.h"
#include "plugin/graph/phases.h"
#include "plugin/graph/trust.h"
#include "plugin/report/words.h"

namespace dswp
{

namespace
{

/* A graph with more edges is refused, to bound the time to partition it.  */
constexpr unsigned most_edges = 30000;

/* When a pair of accesses may touch the same byte.  */
struct meetings
{
  /* With the first in an earlier iteration, the same one, or a later one.  */
  bool first_earlier = true;
  bool same_iteration = true;
  bool first_later = true;
  /* Whether no check at run time could say better.  */
  bool is_final = false;
};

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

/* Whether an iteration of ONE sweeps just what the one before or after it does
   for OTHER, as the rows of a stencil do.  */
bool
are_neighbours (const footprint &one, const footprint &other,
                const widest_int &step)
{
  return are_parallel (one, other) && !one.is_loose && !other.is_loose
         && wi::abs (widest_int (one.offset) - other.offset) == wi::abs (step);
}

widest_int
longest_distance (const candidate &loop)
{
  return loop.count.exit && TREE_CODE (loop.count.last_index) == INTEGER_CST
             ? widest_int (wi::to_widest (loop.count.last_index))
             : widest_int (HOST_WIDE_INT_MAX);
}

meetings
find_meetings (const candidate &loop, const access &first,
               const access &second)
{
  meetings found;
  const footprint &one = first.shape, &other = second.shape;
  if (first.made.where != realm::memory)
    return { true, true, true, first.made.where == second.made.where };
  if ((first.root == second.root && is_new_object (first.root)
       && loop.body.defines (first.root))
      || keep_to_own_node (loop, first, second))
    return { false, true, false, true };
  if (!first.has_footprint || !second.has_footprint
      || !are_same (one.base, other.base))
    return found;
  found.is_final = !advances (one) && are_parallel (one, other)
                   && one.offset == other.offset;

  byte_span mine, theirs;
  if (TREE_CODE (one.step) != INTEGER_CST
      || !operand_equal_p (one.step, other.step) || !constant_span (one, &mine)
      || !constant_span (other, &theirs))
    return found;
  /* They meet if the second is this much further on.  */
  const widest_int low = mine.low - theirs.high, high = mine.high - theirs.low;
  const widest_int step = int_cst_value (one.step);
  const widest_int most = longest_distance (loop);
  return { has_multiple_between (step, most, low, high), low < 0 && high > 0,
           has_multiple_between (-step, most, low, high),
           step == 0 || (!one.inner_count && !other.inner_count)
               || are_neighbours (one, other, step) };
}

/* The edges between one pair of accesses.  */
class pair_edges
{
public:
  pair_edges (candidate &loop, overlap kind, bool is_certain, cure remedy)
      : m_loop (loop), m_kind (kind), m_is_certain (is_certain),
        m_cure (remedy)
  {
  }

  void
  add (const access &from, const access &to, bool carried) const
  {
    if ((m_kind == overlap::by_change_of_type && !to.made.is_write)
        || (!carried
            && (from.node == to.node
                || !m_loop.body.may_precede (from.statement, to.statement))))
      return;
    graph_add_edge (&m_loop.graph,
                    { from.node, to.node, EDGE_MEMORY, carried, !m_is_certain,
                      carried || m_cure.covers_same_iteration ? m_cure.remedy
                                                              : NO_INDEX });
  }

private:
  candidate &m_loop;
  overlap m_kind;
  bool m_is_certain;
  cure m_cure;
};

void
relate (candidate &loop, access &first, access &second)
{
  const overlap kind = find_overlap (first, second);
  if (kind == overlap::none)
    return;
  if (first.root == second.root
      && (first.reads_snapshot || second.reads_snapshot))
    {
      const access &reader = first.reads_snapshot ? first : second;
      const access &writer = first.reads_snapshot ? second : first;
      loop.add_edge (writer.node, reader.node, EDGE_MEMORY);
      /* Without the copy they share a stage, which the writes make ordered. */
      graph_add_edge (&loop.graph, { reader.node, writer.node, EDGE_MEMORY,
                                     true, false, loop.copy.remedy });
      return;
    }
  meetings found = find_meetings (loop, first, second);
  const bool is_certain
      = found.is_final && !first.shape.is_loose && !second.shape.is_loose;
  cure remedy;
  if (found.first_earlier || found.first_later)
    {
      const bool is_dropped
          = !is_certain && is_taken_on_trust (loop, first, second);
      if (first.root == second.root)
        note_dependence (first.root, is_dropped);
      /* A guard can still part the two within one iteration.  */
      if (!found.is_final)
        remedy = (is_dropped ? offer_range : find_cure) (loop, first, second);
      if (is_dropped)
        found.first_earlier = found.first_later = false;
    }
  const pair_edges edges (loop, kind, is_certain, remedy);
  if (found.first_earlier)
    edges.add (first, second, true);
  if (found.first_later && &first != &second)
    edges.add (second, first, true);
  if (found.same_iteration)
    {
      edges.add (first, second, false);
      edges.add (second, first, false);
    }
}

/* Whether a guard can tell that the tables of MADE stay as they are.  One in
   a local variable may be in a private copy instead.  */
bool
has_guardable_tables (const candidate &loop, const access &made)
{
  for (unsigned index = 0; index < made.shape.table_count; index++)
    for (const access *writer :
         writers_of (made.shape.tables[index], loop.body, loop.accesses))
      if (!writer->has_footprint
          || (writer->root && auto_var_in_fn_p (writer->root, cfun->decl)))
        return false;
  return true;
}

void
drop_unguardable_footprints (candidate &loop)
{
  for (bool changed = true; std::exchange (changed, false);)
    for (access &made : loop.accesses)
      if (made.has_footprint && !has_guardable_tables (loop, made))
        {
          made.has_footprint = false;
          changed = true;
        }
}

}

bool
prepare_accesses (candidate &loop)
{
  for (access &made : loop.accesses)
    made.has_footprint = find_footprint (
        loop.body.loop, gimple_bb (made.statement), made.made, &made.shape);
  find_changes_of_type (loop.accesses);
  drop_unguardable_footprints (loop);
  offer_snapshot (loop);
  make_variables_private (loop);
  if (!honour_private_clause (loop) || !keep_stack_arrays (loop))
    return false;
  find_scratch_areas (loop);
  find_restorable_variables (loop);
  find_walks (loop);
  let_loads_run_ahead (loop);
  return require_plain_streams (loop) && require_invariance (loop);
}

bool
add_memory_edges (candidate &loop)
{
  for (access &first : loop.accesses)
    {
      if (first.is_private)
        continue;
      if (first.made.is_write && !first.is_restorable)
        loop.graph.nodes[first.node].flags |= NODE_EFFECT;
      for (access *second = &first; second != loop.accesses.end (); second++)
        if (!second->is_private
            && (first.made.is_write || second->made.is_write))
          relate (loop, first, *second);
      if (loop.graph.edge_count > most_edges)
        return loop.refuse (
            format ("it has more than %u dependences", most_edges));
    }
  return true;
}

}
