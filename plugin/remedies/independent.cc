/* "#pragma dswp independent": taking the user's word.  A dependence between
   iterations is dropped unless it is plain to see: both ends name the same
   place, or add to one array.  The state of libc, output included, is never a
   matter of trust.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/bounding.h"
#include "plugin/analysis/reductions.h"
#include "plugin/directives/marks.h"
#include "plugin/graph/graph.h"

namespace dswp
{
namespace
{

struct independence : loop_remedy
{
  void narrow (dependence_graph &graph, graph_access &one, graph_access &other,
               meetings &found) final;
  std::string words (const loop_plan &) const final
  {
    return roots.empty () ? ""
                          : "the pragma's word about " + quote_all (roots);
  }

  std::vector<tree> roots;
};

/* Whether MADE is at the same bytes whenever it runs.  */
bool
stays_put (const loop_body &body, const access &made)
{
  if (!made.root || body.defines (made.root))
    return false;
  if (made.variable () && !AGGREGATE_TYPE_P (TREE_TYPE (made.root)))
    return true;
  return made.reference && is_always_at_same_offset (made.reference)
         && (DECL_P (get_base_address (made.reference))
             || ((made.is_direct || !made.is_indexed)
                 && origin_of (made.pointer).is_fixed));
}

/* Whether MADE is part of an update, as in "count[key[i]]++", of an element
   that the data choose.  */
bool
is_scattered_sum (const loop_body &body, const access &made)
{
  if (!made.is_direct || !made.root || body.defines (made.root)
      || update_code (made.statement) == ERROR_MARK)
    return false;
  const std::optional<footprint> shape
      = find_footprint (body, gimple_bb (made.statement)->loop_father,
                        gimple_bb (made.statement), made);
  return !shape || shape->table_count || shape->is_loose;
}

/* The same, as far as a summary tells: one call reads and writes an array that
   it names, at no place that moves with the loop.  */
bool
may_be_callees_sum (const graph_access &one, const graph_access &other)
{
  const auto is_named_and_still = [] (const graph_access &made)
    {
      return !made.is_direct && made.reference
             && DECL_P (get_base_address (made.reference))
             && !(made.has_footprint && advances (made.shape));
    };
  return one.node == other.node && one.is_write != other.is_write
         && is_named_and_still (one) && is_named_and_still (other);
}

bool
is_plain_to_see (const loop_body &body, const graph_access &one,
                 const graph_access &other)
{
  return one.root == other.root
         && ((stays_put (body, one) && stays_put (body, other))
             || (is_scattered_sum (body, one)
                 && is_scattered_sum (body, other))
             || may_be_callees_sum (one, other)
             || (one.variable () && DECL_THREAD_LOCAL_P (one.root)));
}

void
independence::narrow (dependence_graph &graph, graph_access &one,
                      graph_access &other, meetings &found)
{
  if (!found.are_carried ())
    return;
  const loop_body &body = graph.loop.body;
  const bool is_dropped = !found.is_certain && is_vouched_for (body.loop)
                          && !is_plain_to_see (body, one, other);
  if (one.root == other.root)
    note_dependence (one.root, is_dropped);
  if (!is_dropped)
    return;
  /* A guard can still part the two within one iteration.  */
  if (!found.is_final)
    found.cure = graph.find_offer (one, other, precedence::ranges,
                                   precedence::ranges);
  found.drop_carried ();
  roots.push_back ((one.is_write ? one : other).root);
}

const bool has_independence
    = register_remedy<independence> (precedence::pragmas, "independent");

}
}
