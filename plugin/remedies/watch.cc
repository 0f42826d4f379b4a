/* The watch: a load whose address is known only as it runs, such as x[k[i]],
   is first compared with the range that a store covers in the whole loop.  If
   it falls inside, its block stops.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/outline/frame.h"

namespace dswp
{
namespace
{

struct watch
{
  watch (const loop_body &body, const access &watched, const footprint *shape);
  bool shares_displacement (const watch &other) const
  {
    return array && other.array
           && gimple_bb (load->statement) == gimple_bb (other.load->statement)
           && operand_equal_p (displacement, other.displacement);
  }

  const access *load;
  const footprint *stores;
  unsigned number = NO_INDEX;
  /* The address is ARRAY, which stays the same, plus DISPLACEMENT.  Both are
     null if it has no such form.  */
  tree address;
  tree array = NULL_TREE;
  tree displacement = NULL_TREE;
};

struct watches : loop_remedy
{
  offer offer_for (dependence_graph &graph, graph_access &one,
                   graph_access &other) final;
  void precede (stage_frame &frame, emitter &code, basic_block,
                gimple *statement) const final;
  std::string words (const loop_plan &plan) const final;

  std::vector<const watch *> group_of (const loop_plan &plan,
                                       const watch &own) const;

  std::vector<watch> all;
};

/* LENGTH values from LOW up, which may wrap round.  */
struct interval
{
  tree holds (tree value) const
  {
    return compare (LT_EXPR, minus (value, low), length);
  }

  tree low, length;
};

watch::watch (const loop_body &body, const access &watched,
              const footprint *shape)
    : load (&watched), stores (shape),
      address (
          fold_build_pointer_plus_hwi (load->extent.base, load->extent.offset))
{
  tree sum = load->extent.base;
  if (body.defines (sum) && definition_of<gassign> (sum))
    sum = gimple_assign_rhs_to_tree (definition_of (sum));
  if (TREE_CODE (sum) != POINTER_PLUS_EXPR
      || !is_gimple_val (TREE_OPERAND (sum, 0))
      || body.defines (TREE_OPERAND (sum, 0)))
    return;
  array = fold_build_pointer_plus_hwi (TREE_OPERAND (sum, 0),
                                       load->extent.offset);
  displacement = TREE_OPERAND (sum, 1);
}

offer
watches::offer_for (dependence_graph &graph, graph_access &one,
                    graph_access &other)
{
  graph_access &load = one.is_write ? other : one,
               &store = one.is_write ? one : other;
  const footprint &place = load.extent;
  /* Within one object they are likely to meet.  */
  if (load.is_write || !store.has_footprint || load.root == store.root
      || !load.has_extent || place.inner_count || place.table_count
      || store.shape.table_count || !POINTER_TYPE_P (TREE_TYPE (place.base))
      || TREE_CODE (place.size) != INTEGER_CST || integer_zerop (place.size))
    return {};
  /* The test would keep an inner loop from being vectorized.  */
  if (graph.fragile_loops.contains (gimple_bb (load.statement)->loop_father))
    if (const offer dearer = graph.find_offer (
            one, other, precedence::inspections, precedence::inspections))
      return dearer;

  watch added (graph.loop.body, load, graph.footprints.share (store));
  const bool is_free = std::ranges::any_of (
      all, std::bind_front (&watch::shares_displacement, added));
  added.number = graph.add_offer (
      { REMEDY_WATCH, load.node, is_free ? 0 : watch_cycles },
      { DSWP_CHECK_WATCHED, added.stores });
  return { all.emplace_back (added).number, true };
}

/* The watches in use that run wherever OWN does, with its displacement.  The
   first of them to run comes first.  */
std::vector<const watch *>
watches::group_of (const loop_plan &plan, const watch &own) const
{
  std::vector<const watch *> group;
  for (const watch &other : all)
    if (plan.takes_up (other.number) && own.shares_displacement (other)
        && !memcmp (&plan.placements[own.load->node],
                    &plan.placements[other.load->node], sizeof (placement)))
      group.push_back (&other);
  std::ranges::stable_sort (group, {}, [] (const watch *each)
                              { return each->load->node; });
  return group;
}

/* The addresses, less ORIGIN, at which the load of ONE has a byte among its
   stores.  */
interval
forbidden (stage_frame &frame, const watch &one, tree origin)
{
  const auto read = [&] (unsigned word)
    {
      return frame.entry.load (
          frame.context_slot (frame.plan.guard.offset_of (one.stores)
                                  + word * word_bytes (),
                              sizetype),
          sizetype);
    };
  tree slack = minus (one.load->extent.size, size_one_node);
  return { frame.entry.value (
               minus (minus (read (WORD (dswp_extent, low)), slack), origin)),
           frame.entry.value (
               plus (read (WORD (dswp_extent, length)), slack)) };
}

/* Loads such as x[k], y[k] and z[k] may each have several stores to keep out
   of.  One test of the displacement usually clears all of GROUP.  */
void
emit_group (stage_frame &frame, emitter &code,
            std::span<const watch *const> group)
{
  std::vector<interval> intervals;
  tree limit = build_all_ones_cst (sizetype);
  for (const watch *member : group)
    {
      const interval &own = intervals.emplace_back (
          forbidden (frame, *member, frame.translate (member->array)));
      limit = frame.entry.value (
          build2 (MIN_EXPR, sizetype, limit,
                  build3 (COND_EXPR, sizetype, own.holds (size_zero_node),
                          size_zero_node, own.low)));
    }
  tree displacement = code.value (minus (frame.translate (group[0]->address),
                                         frame.translate (group[0]->array)));
  code.when (compare (GE_EXPR, displacement, limit),
             profile_probability::very_unlikely (),
             [&] (emitter &doubt)
               {
                 for (const interval &each : intervals)
                   stage_frame::stop_if (doubt, each.holds (displacement),
                                         DSWP_CONFLICT);
               });
}

void
watches::precede (stage_frame &frame, emitter &code, basic_block,
                  gimple *statement) const
{
  for (const watch &own : all)
    if (own.load->statement != statement || !frame.plan.takes_up (own.number)
        || !frame.computes (statement))
      continue;
    else if (const auto group = group_of (frame.plan, own); group.size () <= 1)
      stage_frame::stop_if (code,
                            forbidden (frame, own, size_zero_node)
                                .holds (frame.translate (own.address)),
                            DSWP_CONFLICT);
    else if (group[0] == &own)
      emit_group (frame, code, group);
}

std::string
watches::words (const loop_plan &plan) const
{
  std::vector<tree> roots;
  for (const watch &each : all)
    if (plan.takes_up (each.number))
      roots.push_back (each.load->root);
  return roots.empty () ? ""
                        : "a check before each load from " + quote_all (roots);
}

const bool has_watches
    = register_remedy<watches> (precedence::watches, "watch");

}
}
