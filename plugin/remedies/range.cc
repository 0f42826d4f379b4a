/* Guards on ranges: before the loop, the runtime compares two footprints.  The
   price rises from affine ones, through rows that are found in a table of
   pointers, to single elements that are found in a table of indices.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/planning/plan.h"

namespace dswp
{
namespace
{

struct range_check : loop_remedy
{
  offer offer_for (dependence_graph &graph, graph_access &one,
                   graph_access &other) override;
  std::string words (const loop_plan &plan) const final;

  offer compare_at (dependence_graph &graph, const graph_access &one,
                    const graph_access &other, remedy price);

  /* The roots that each offer compares.  */
  std::multimap<unsigned, tree> roots;
};

struct inspection : range_check
{
  offer offer_for (dependence_graph &graph, graph_access &one,
                   graph_access &other) final;
};

/* The cycles that finding the rows of SHAPE adds to an iteration.  */
double
table_cycles (const footprint &shape)
{
  double cycles = inspected_row_cycles;
  bool moves = false;
  for (const table &entries : shape.used_tables ())
    {
      moves |= !integer_zerop (entries.step);
      cycles *= std::pow (assumed_trips, entries.inner_count);
    }
  return moves ? cycles : 0;
}

bool
has_indices (const footprint &shape)
{
  return std::ranges::any_of (
      shape.used_tables (), [] (const table &entries)
        { return !POINTER_TYPE_P (TREE_TYPE (entries.reference)); });
}

/* A footprint that is a whole variable surely meets others in it.  */
bool
is_whole_variable (const graph_access &made)
{
  return made.root && DECL_P (made.root)
         && are_same (made.shape.size, DECL_SIZE_UNIT (made.root));
}

offer
range_check::compare_at (dependence_graph &graph, const graph_access &one,
                         const graph_access &other, remedy price)
{
  if (!one.has_footprint || !other.has_footprint
      || (one.root == other.root
          && (is_whole_variable (one) || is_whole_variable (other))))
    return {};
  const bool in_step = advances (one.shape) && advances (other.shape)
                       && (one.shape.table_count || other.shape.table_count
                           || are_same (one.shape.step, other.shape.step));
  const unsigned number = graph.add_offer (
      price, { in_step ? DSWP_CHECK_IN_STEP : DSWP_CHECK_APART,
               graph.footprints.share (one), graph.footprints.share (other) });
  roots.insert ({ { number, one.root }, { number, other.root } });
  return { number, !in_step };
}

offer
range_check::offer_for (dependence_graph &graph, graph_access &one,
                        graph_access &other)
{
  if (has_indices (one.shape) || has_indices (other.shape))
    return {};
  return compare_at (
      graph, one, other,
      { REMEDY_RANGE, NO_INDEX,
        (table_cycles (one.shape) + table_cycles (other.shape)) / 2 });
}

/* Indices into different arrays need only their least and greatest.  */
offer
inspection::offer_for (dependence_graph &graph, graph_access &one,
                       graph_access &other)
{
  const double frequency = MAX (graph.nodes[one.node].frequency,
                                graph.nodes[other.node].frequency);
  return compare_at (
      graph, one, other,
      one.root == other.root
          ? remedy{ REMEDY_INSPECT, NO_INDEX, sorted_index_cycles }
          : remedy{ REMEDY_WATCH, NO_INDEX,
                    inspected_index_cycles * MIN (frequency, 1) });
}

std::string
range_check::words (const loop_plan &plan) const
{
  std::vector<tree> compared;
  for (const auto &[number, root] : roots)
    if (plan.takes_up (number))
      compared.push_back (root);
  return compared.empty ()
             ? ""
             : "a check of the ranges of " + quote_all (compared);
}

const bool has_range_checks
    = register_remedy<range_check> (precedence::ranges, "range")
      && register_remedy<inspection> (precedence::inspections, "inspection");

}
}
