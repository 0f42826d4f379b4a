/* Snapshots.  In

       while (fgets (line, sizeof line, file))
         printf ("%lu\n", digest (line));

   the next line cannot be read until this one has been used.  So the stage
   that fills the buffer copies it into the block, and later stages read that
   copy. The same goes for an array that is filled with random numbers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/remedies/snapshot.h"
#include "plugin/candidate.h"

namespace dswp
{

namespace
{

constexpr HOST_WIDE_INT largest_snapshot = 16 << 10;

/* For each node, whether it takes input or depends on a generator's state.  A
   pointer that walks is no such state: what it leads to can be read anywhere.
 */
auto_vec<bool>
find_ordered_nodes (const candidate &loop)
{
  const loop_graph &graph = loop.graph;
  auto_vec<bool> ordered;
  for (unsigned node = 0; node < graph.node_count; node++)
    ordered.safe_push ((graph.nodes[node].flags & NODE_STATE)
                       && !POINTER_TYPE_P (TREE_TYPE (
                           gimple_phi_result (loop.statements[node]))));
  for (const access &made : loop.accesses)
    ordered[made.node] |= made.made.where != realm::memory;
  /* Edges were added in the order of their heads.  A load that they lead to
     can be made in parallel.  */
  for (const dependence &edge :
       array_slice<dependence> (graph.edges, graph.edge_count))
    if (edge.kind == EDGE_DATA
        && graph.nodes[edge.to].operation != OPERATION_LOAD)
      ordered[edge.to] |= ordered[edge.from];
  return ordered;
}

/* The readers of one buffer between two of its writes.  */
struct reading
{
  snapshot place;
  auto_vec<access *> readers;
  double cycles = 0;
};

/* Whether NODE must use VARIABLE itself.  */
bool
needs_original (const candidate &loop, tree variable, unsigned node)
{
  for (const access &made : loop.accesses)
    if (made.node == node && made.root == variable
        && (made.made.is_write || !made.can_be_moved ()))
      return true;
  return false;
}

/* Set PLACE to the last point before READER that every iteration passes.  */
void
place_before (const candidate &loop, gimple *reader, snapshot *place)
{
  place->block = gimple_bb (reader);
  place->statement = reader;
  while (
      loop.body.is_inner (place->block)
      || !dominated_by_p (CDI_DOMINATORS, loop.body.loop->latch, place->block))
    {
      place->block = get_immediate_dominator (CDI_DOMINATORS, place->block);
      place->statement = nullptr;
    }
}

/* Whether a write may come after the copy at PLACE but before READER.  */
bool
is_stale (const candidate &loop, const snapshot &place, const access &reader)
{
  for (const access &made : loop.accesses)
    {
      if (made.root != place.variable || !made.made.is_write
          || !loop.body.may_precede (made.statement, reader.statement))
        continue;
      basic_block block = gimple_bb (made.statement);
      if (block == place.block
              ? place.statement && made.node >= loop.node_of (place.statement)
              : dominated_by_p (CDI_DOMINATORS, block, place.block))
        return true;
    }
  return false;
}

/* Gather the readers from FIRST on that one copy can serve.  */
void
add_reading (candidate &loop, access *first, reading *found)
{
  place_before (loop, first->statement, &found->place);
  for (access *made = first; made != loop.accesses.end (); made++)
    if (made->root == first->root
        && !needs_original (loop, made->root, made->node)
        && !is_stale (loop, found->place, *made))
      {
        const node &reader = loop.graph.nodes[made->node];
        found->readers.safe_push (made);
        found->cycles += reader.frequency * (1 + reader.extra_cycles);
      }
}

bool
fits_snapshot (tree root)
{
  return root && VAR_P (root) && AGGREGATE_TYPE_P (TREE_TYPE (root))
         && DECL_SIZE_UNIT (root) && tree_fits_shwi_p (DECL_SIZE_UNIT (root))
         && IN_RANGE (tree_to_shwi (DECL_SIZE_UNIT (root)), 1,
                      largest_snapshot)
         && DECL_ALIGN_UNIT (root) <= DSWP_CHANNEL_ALIGNMENT;
}

/* Stores through other pointers would not show in the copy.  */
bool
require_no_other_writer (candidate &loop, const reading &found)
{
  auto_vec<requirement> checks;
  for (const access *reader : found.readers)
    for (const access &store : loop.accesses)
      if (store.made.is_write && store.root != reader->root
          && find_overlap (store, *reader) == overlap::possible)
        {
          if (!store.has_footprint || !reader->has_footprint)
            return false;
          checks.safe_push (
              { DSWP_CHECK_APART, &store.shape, &reader->shape });
        }
  loop.requirements.safe_splice (checks);
  return true;
}

void
adopt (candidate &loop, const reading &found)
{
  loop.copy = found.place;
  loop.copy.remedy = loop.add_remedy (
      { REMEDY_WATCH, NO_INDEX,
        snapshot_stride (loop.copy.variable) / copied_bytes_per_cycle },
      new remedy_code ({}));
  loop.add_edge (loop.copy.writer, loop.copy.writer, EDGE_MEMORY, true);
  for (access *reader : found.readers)
    reader->reads_snapshot = true;
  for (const access &made : loop.accesses)
    if (made.root == loop.copy.variable && made.made.is_write)
      loop.tie (made.node, loop.copy.writer);
}

}

unsigned
snapshot_stride (tree variable)
{
  return ROUND_UP (tree_to_uhwi (DECL_SIZE_UNIT (variable)),
                   DECL_ALIGN_UNIT (variable));
}

void
offer_snapshot (candidate &loop)
{
  if (loop.is_pinned)
    return;
  const auto_vec<bool> ordered = find_ordered_nodes (loop);
  hash_map<tree, unsigned> writers;
  for (const access &made : loop.accesses)
    if (made.made.is_write && ordered[made.node]
        && (is_gimple_call (made.statement) || !made.shape.is_loose)
        && fits_snapshot (made.root))
      writers.put (made.root, made.node);

  reading best;
  for (access &made : loop.accesses)
    if (!made.made.is_write && made.root && writers.get (made.root))
      {
        reading found;
        found.place = { made.root, *writers.get (made.root) };
        add_reading (loop, &made, &found);
        if (found.cycles > best.cycles)
          best = std::move (found);
      }
  if (best.place.variable && require_no_other_writer (loop, best))
    adopt (loop, best);
}

}
