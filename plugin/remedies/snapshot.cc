/* Snapshots.  In

     while (fgets (line, sizeof line, file))
       printf ("%lu\n", digest (line));

   the next line cannot be read until this one has been used.  So the stage
   that fills the buffer copies it into the block, and later stages read that
   copy. The same goes for an array that is filled with random numbers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/outline/frame.h"

namespace dswp
{
namespace
{

constexpr HOST_WIDE_INT largest_snapshot = 16 << 10;

/* A copy of one buffer, and the readers that it serves before the next write.
 */
struct reading
{
  /* The bytes that each copy takes in a block.  */
  unsigned stride () const
  {
    return ROUND_UP (tree_to_uhwi (DECL_SIZE_UNIT (variable)),
                     DECL_ALIGN_UNIT (variable));
  }

  tree variable = NULL_TREE;
  /* A node that writes it, and so is in the stage that makes the copy.  */
  unsigned writer = NO_INDEX;
  /* The copy is made in BLOCK, before STATEMENT or else at the end.  */
  basic_block block = nullptr;
  gimple *statement = nullptr;
  std::vector<const graph_access *> readers = {};
  double cycles = 0;
};

/* It is of the buffer that is read most.  */
struct snapshot : loop_remedy
{
  or_refusal<> prepare (dependence_graph &graph) final;
  void narrow (dependence_graph &graph, graph_access &one, graph_access &other,
               meetings &found) final;
  void lay_out (loop_plan &plan) const final;
  void precede (stage_frame &frame, emitter &code, basic_block block,
                gimple *statement) const final;
  tree displacement (stage_frame &frame, const graph_access &made) const final;
  std::string words (const loop_plan &plan) const final
  {
    return plan.takes_up (number)
               ? "a copy for each iteration of " + quote (best.variable)
               : "";
  }

  bool serves_reader (const graph_access &made) const
  {
    return number != NO_INDEX && std::ranges::contains (best.readers, &made);
  }
  bool is_taken_in (const stage_frame &frame) const
  {
    return frame.plan.placements[best.writer].owner == frame.stage;
  }
  tree address (const stage_frame &frame) const
  {
    return frame.channel_address (frame.plan.graph->node_count + number,
                                  frame.index, size_int (best.stride ()));
  }

  reading best;
  unsigned number = NO_INDEX;
};

/* For each node, whether it takes input or depends on a generator's state.  A
   pointer that walks is no such state: what it leads to can be read anywhere.
 */
std::vector<bool>
find_ordered_nodes (const dependence_graph &graph)
{
  std::vector<bool> ordered;
  for (const auto &[node, statement] :
       std::views::enumerate (graph.loop.statements))
    ordered.push_back (
        (graph.nodes[node].flags & NODE_STATE)
        && !POINTER_TYPE_P (TREE_TYPE (gimple_phi_result (statement))));
  for (const access &made : graph.accesses)
    if (made.where != realm::memory)
      ordered[made.node] = true;
  /* Edges were added in the order of their heads.  A load that they lead to
     can be made in parallel.  */
  for (const dependence &edge : std::span (graph.edges, graph.edge_count))
    if (edge.kind == EDGE_DATA
        && graph.nodes[edge.to].operation != OPERATION_LOAD
        && ordered[edge.from])
      ordered[edge.to] = true;
  return ordered;
}

/* Whether READER must use the variable of COPY itself: it does more than read,
   or a write may come between the two.  */
bool
needs_original (const loop_facts &loop, const reading &copy,
                const access &reader)
{
  return std::ranges::any_of (
      loop.accesses,
      [&] (const access &made)
        {
          if (made.root != copy.variable)
            return false;
          if (made.node == reader.node
              && (made.is_write || !made.can_be_moved ()))
            return true;
          basic_block block = gimple_bb (made.statement);
          return made.is_write
                 && loop.body.may_precede (made.statement, reader.statement)
                 && (block == copy.block
                         ? copy.statement
                               && made.node >= loop.node_of (copy.statement)
                         : dominated_by_p (CDI_DOMINATORS, block, copy.block));
        });
}

/* A copy at the last point before the first of READERS that every iteration
   passes.  */
reading
find_reading (const dependence_graph &graph,
              std::span<const graph_access> readers, unsigned writer)
{
  const loop_body &body = graph.loop.body;
  reading found = { readers[0].root, writer, gimple_bb (readers[0].statement),
                    readers[0].statement };
  for (; body.is_inner (found.block)
         || !dominated_by_p (CDI_DOMINATORS, body.loop->latch, found.block);
       found.statement = nullptr)
    found.block = get_immediate_dominator (CDI_DOMINATORS, found.block);
  for (const graph_access &made : readers)
    if (made.root == found.variable
        && !needs_original (graph.loop, found, made))
      {
        found.readers.push_back (&made);
        found.cycles += graph.nodes[made.node].frequency
                        * (1 + graph.nodes[made.node].extra_cycles);
      }
  return found;
}

bool
fits_snapshot (tree variable)
{
  return variable && AGGREGATE_TYPE_P (TREE_TYPE (variable))
         && tree_fits_shwi_p (DECL_SIZE_UNIT (variable))
         && IN_RANGE (tree_to_shwi (DECL_SIZE_UNIT (variable)), 1,
                      largest_snapshot)
         && DECL_ALIGN_UNIT (variable) <= DSWP_CHANNEL_ALIGNMENT;
}

/* Stores through other pointers would not show in the copy.  */
bool
require_no_other_writer (dependence_graph &graph, const reading &found)
{
  std::vector<requirement> checks;
  for (const graph_access *reader : found.readers)
    for (const graph_access *store : graph.writers_of (*reader))
      if (store->root == reader->root)
        continue;
      else if (store->has_footprint && reader->has_footprint)
        checks.push_back ({ DSWP_CHECK_APART, &store->shape, &reader->shape });
      else
        return false;
  graph.requirements.append_range (checks);
  return true;
}

or_refusal<>
snapshot::prepare (dependence_graph &graph)
{
  const std::vector<bool> ordered = find_ordered_nodes (graph);
  std::map<tree, unsigned> writers;
  for (const graph_access &made : graph.accesses)
    if (made.is_write && ordered[made.node]
        && (is_gimple_call (made.statement) || !made.shape.is_loose)
        && fits_snapshot (made.variable ()))
      writers[made.root] = made.node;
  for (const auto &[index, made] : std::views::enumerate (graph.accesses))
    if (!made.is_write && writers.contains (made.root))
      if (reading found
          = find_reading (graph, std::span (graph.accesses).subspan (index),
                          writers[made.root]);
          found.cycles > best.cycles)
        best = std::move (found);
  if (!best.variable || graph.needs_fixed_blocks
      || !require_no_other_writer (graph, best))
    return {};

  number = graph.add_offer (
      { REMEDY_WATCH, NO_INDEX, best.stride () / copied_bytes_per_cycle });
  graph.snapshots.insert (best.variable);
  graph.add_edge (best.writer, best.writer, EDGE_MEMORY, true);
  for (const access &made : graph.accesses)
    if (made.root == best.variable && made.is_write)
      graph.tie ({ best.writer, made.node });
  return {};
}

void
snapshot::narrow (dependence_graph &graph, graph_access &one,
                  graph_access &other, meetings &found)
{
  if (one.root != other.root
      || !(serves_reader (one) || serves_reader (other)))
    return;
  const unsigned reader = (serves_reader (one) ? one : other).node,
                 writer = (serves_reader (one) ? other : one).node;
  graph.add_edge (writer, reader, EDGE_MEMORY);
  /* Without the copy they share a stage, which the writes make ordered.  */
  graph_add_edge (&graph,
                  { reader, writer, EDGE_MEMORY, true, false, number });
  found = { false, false, false };
}

void
snapshot::lay_out (loop_plan &plan) const
{
  if (plan.takes_up (number))
    plan.add_channel (plan.graph->node_count + number,
                      { best.stride (), false });
}

void
snapshot::precede (stage_frame &frame, emitter &code, basic_block block,
                   gimple *statement) const
{
  if (frame.plan.takes_up (number) && block == best.block
      && statement == best.statement && is_taken_in (frame))
    code.add (gimple_build_call (
        builtin_decl_explicit (BUILT_IN_MEMCPY), 3,
        code.value (address (frame)),
        code.value (frame.translate (build_fold_addr_expr (best.variable))),
        fold_convert (size_type_node, DECL_SIZE_UNIT (best.variable))));
}

tree
snapshot::displacement (stage_frame &frame, const graph_access &made) const
{
  return frame.plan.takes_up (number) && serves_reader (made)
                 && !is_taken_in (frame)
             ? minus (address (frame),
                      frame.translate (build_fold_addr_expr (best.variable)))
             : NULL_TREE;
}

const bool has_snapshots
    = register_remedy<snapshot> (precedence::iteration_copies, "snapshot");

}
}
