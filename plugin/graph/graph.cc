/* Building a graph, and what its steps and the remedies share.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/graph/graph.h"
#include "plugin/graph/steps.h"
#include "plugin/support/options.h"

namespace dswp
{
namespace
{

/* Accesses up to this many bytes apart share a footprint.  */
constexpr HOST_WIDE_INT widest_merge = 256;
/* A guard must stay cheap, to build and to run.  */
constexpr unsigned most_offers = 512;

/* Make SHARED include SHAPE, if they are close and move together.  */
bool
merge (footprint &shared, const footprint &shape)
{
  if (!are_parallel (shared, shape)
      || (shape.table_count
          && (!are_same (shared.runs_if, shape.runs_if)
              || shared.is_loose != shape.is_loose))
      || !tree_fits_shwi_p (shared.size) || !tree_fits_shwi_p (shape.size))
    return false;
  const widest_int low = MIN (shared.offset, shape.offset);
  const widest_int high
      = wi::smax (wi::to_widest (shared.size) + shared.offset,
                  wi::to_widest (shape.size) + shape.offset);
  if (high - low > widest_merge)
    return false;
  shared.offset = low.to_shwi ();
  shared.size = wide_int_to_tree (sizetype, high - low);
  return true;
}

/* Let the remedies of GRAPH for scalars prepare, or else the others.  */
or_refusal<>
prepare_remedies (dependence_graph &graph, bool for_scalars)
{
  for (const auto &[turn, each] : graph.all_remedies)
    if ((turn == precedence::scalars) == for_scalars)
      if (const or_refusal<> prepared = each->prepare (graph); !prepared)
        return prepared;
  return {};
}

or_refusal<>
add_accesses (dependence_graph &graph, dswp_strategy strategy)
{
  if (!graph.misses->is_empty () && flag_tree_loop_vectorize
      && !graph.stays_scalar)
    for (const unsigned node : graph.loop.node_numbers ())
      graph.nodes[node].flags
          |= is_dense (graph.loop, graph.loop.statements[node]) ? NODE_DENSE
                                                                : 0;
  /* With no edges through memory, nothing says that a store is needed; so
     every node is.  */
  if (strategy == DSWP_PREFETCH_ONLY)
    {
      for (const unsigned node : graph.loop.node_numbers ())
        graph.tie ({ node });
      return prepare_remedies (graph, false);
    }
  find_footprints (graph);
  return prepare_remedies (graph, false)
      .and_then ([&] { return keep_errno (graph); })
      .and_then (
          [&]
            {
              return strategy == DSWP_PIPELINE ? add_memory_edges (graph)
                                               : or_refusal<> ();
            });
}

}

std::map<std::pair<precedence, std::string_view>, remedy_maker> &
known_remedies ()
{
  static std::remove_reference_t<decltype (known_remedies ())> makers;
  return makers;
}

const footprint *
footprint_pool::share (const graph_access &made)
{
  for (const auto &[other, shared] : m_shared)
    if (other == &made)
      return shared;
  for (const auto &[other, shared] : m_shared)
    if (are_same (*shared, made.shape)
        || (other->is_write == made.is_write && merge (*shared, made.shape)))
      return m_shared.emplace_back (&made, +shared).second;
  return m_shared.emplace_back (&made, &m_kept.emplace_back (made.shape))
      .second;
}

dependence_graph::dependence_graph (
    std::shared_ptr<const loop_facts> of,
    std::shared_ptr<const expected_misses> expected)
    : loop_graph{}, facts (std::move (of)), misses (std::move (expected)),
      loop (*facts)
{
  graph_set_name (this, name_of (loop.offered ().loop).c_str ());
  for (const unsigned number : loop.node_numbers ())
    {
      pretty_printer printer;
      if (options.dump_directory)
        pp_gimple_stmt_1 (&printer, loop.statements[number], 0, TDF_SLIM);
      node added = loop.nodes[number];
      added.text = pp_formatted_text (&printer);
      added.flags |= misses->flags_of (loop.statements[number]);
      graph_add_node (this, added);
    }
  for (const access &made : loop.accesses)
    accesses.push_back ({ made });
}

void
dependence_graph::add_edge (unsigned from, unsigned to, edge_kind kind,
                            bool carried)
{
  if (from != NO_INDEX && to != NO_INDEX)
    graph_add_edge (this, { from, to, kind, carried, false, NO_INDEX });
}

void
dependence_graph::tie (const std::vector<unsigned> &tied)
{
  for (const unsigned node : tied)
    if (node != NO_INDEX)
      {
        nodes[node].flags |= NODE_UNIQUE;
        add_edge (node == tied[0] ? NO_INDEX : tied[0], node, EDGE_TOGETHER);
      }
}

unsigned
dependence_graph::add_offer (remedy price, requirement check)
{
  for (const auto &[number, known] : std::views::enumerate (offer_checks))
    if (check.first && price.node == NO_INDEX && known.kind == check.kind
        && std::minmax (known.first, known.second)
               == std::minmax (check.first, check.second))
      return number;
  offer_checks.push_back (check);
  return graph_add_remedy (this, price);
}

offer
dependence_graph::find_offer (graph_access &one, graph_access &other,
                              precedence first, precedence last)
{
  for (const auto &[turn, each] : all_remedies)
    if (turn >= first && turn <= last && remedy_count < most_offers)
      if (const offer found = one.where == realm::memory
                                  ? each->offer_for (*this, one, other)
                                  : each->offer_for_state (*this, one, other))
        return found;
  return {};
}

/* An access that steps through memory is in an array.  */
const footprint *
dependence_graph::place_if_scalar (const graph_access &made)
{
  const footprint &shape = made.shape;
  if (made.has_footprint
      && (advances (shape) || (shape.inner_count && !shape.is_loose)))
    return nullptr;
  if (made.has_footprint && !shape.inner_count)
    return &shape;
  return definition_of (made.root) && !loop.body.defines (made.root)
             ? footprints.keep (footprint_at (made.root, size_one_node))
             : nullptr;
}

overlap
dependence_graph::overlap_of (const graph_access &one,
                              const graph_access &other) const
{
  const overlap found = find_overlap (one, other);
  return found == overlap::by_change_of_type && !one.may_change_type
                 && !other.may_change_type
             ? overlap::none
             : found;
}

std::vector<const graph_access *>
dependence_graph::writers_of (const access &reader) const
{
  std::vector<const graph_access *> writers;
  for (const graph_access &made : accesses)
    if (made.is_write && find_overlap (made, reader) == overlap::possible)
      writers.push_back (&made);
  return writers;
}

const partial_result *
dependence_graph::part_in (gimple *statement) const
{
  const auto found = parts.find (statement);
  return found == parts.end () ? nullptr : &found->second;
}

or_refusal<std::shared_ptr<const dependence_graph>>
build_graph (std::shared_ptr<const loop_facts> facts,
             std::shared_ptr<const expected_misses> misses,
             dswp_strategy strategy)
{
  const auto graph = std::make_shared<dependence_graph> (std::move (facts),
                                                         std::move (misses));
  for (const auto &[key, make] : known_remedies ())
    if (std::unique_ptr<loop_remedy> made = make (); made->serves (strategy))
      graph->all_remedies.emplace (key.first, std::move (made));
  return prepare_remedies (*graph, true)
      .transform ([&] { add_scalar_edges (*graph); })
      .and_then ([&] { return keep_rounding (*graph); })
      .and_then ([&] { return add_accesses (*graph, strategy); })
      .transform (
          [&] { return std::shared_ptr<const dependence_graph> (graph); });
}

}
