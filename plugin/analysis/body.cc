/* The shape of a loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/body.h"

namespace dswp
{

loop_body::loop_body (class loop *of)
    : loop (of), exits (get_loop_exit_edges (of)), blocks (blocks_of (of)),
      statements (statements_of (blocks)),
      m_positions (last_basic_block_for_fn (cfun)),
      m_post_dominators (blocks.length ()), m_controllers (blocks.length ())
{
  for (unsigned index = 0; index < blocks.length (); index++)
    m_positions[blocks[index]->index] = index;
  renumber_gimple_stmt_uids_in_blocks (
      const_cast<basic_block *> (blocks.address ()), blocks.length ());

  const auto_vec<edge> edges = forward_edges ();
  struct graph *reversed = new_graph (blocks.length ());
  for (edge way : edges)
    add_edge (reversed, position (way->dest), position (way->src));
  std::vector<int> sons (blocks.length ()), brothers (blocks.length ());
  graphds_domtree (reversed, position (loop->latch), m_post_dominators.data (),
                   sons.data (), brothers.data ());
  free_graph (reversed);

  for (edge way : edges)
    for (int dependent = position (way->dest);
         dependent != m_post_dominators[position (way->src)];
         dependent = m_post_dominators[dependent])
      m_controllers[dependent].insert (m_controllers[dependent].begin (),
                                       way->src);
}

/* Those within one iteration.  */
auto_vec<edge>
loop_body::forward_edges () const
{
  auto_vec<edge> edges;
  for (basic_block block : blocks)
    for (edge out : block->succs)
      if (contains (out->dest) && block != loop->latch)
        edges.safe_push (out);
  return edges;
}

bool
loop_body::is_regular () const
{
  for (basic_block block : blocks)
    for (edge out : block->succs)
      if ((out->flags & EDGE_COMPLEX)
          || (contains (out->dest) && position (out->dest) <= position (block)
              && out->dest->loop_father->latch != block))
        return false;
  return true;
}

bool
loop_body::contains (const_basic_block block) const
{
  return block && flow_bb_inside_loop_p (loop, block);
}

gphi *
loop_body::header_phi (tree value) const
{
  gphi *phi = definition_of<gphi> (value);
  return phi && defines (value) && gimple_bb (phi) == loop->header ? phi
                                                                   : nullptr;
}

unsigned
loop_body::exit_number (edge exit) const
{
  return std::ranges::find (exits, exit) - exits.begin () + 1;
}

auto_vec<tree>
loop_body::results () const
{
  auto_vec<tree> found;
  for (edge exit : exits)
    for (tree value : values_leaving_by (exit))
      if (defines (value) && !found.contains (value))
        found.safe_push (value);
  return found;
}

bool
loop_body::may_precede (gimple *from, gimple *to) const
{
  basic_block first = gimple_bb (from), second = gimple_bb (to);
  if (first == second && !is_inner (first))
    return gimple_uid (from) < gimple_uid (to);
  /* All blocks of an inner loop stand where its header does.  */
  for (basic_block *block : { &first, &second })
    if (is_inner (*block))
      *block
          = superloop_at_depth ((*block)->loop_father, loop_depth (loop) + 1)
                ->header;
  return position (first) <= position (second);
}

edge
loop_body::only_way_on (basic_block block) const
{
  edge found = nullptr;
  for (edge out : block->succs)
    if (contains (out->dest) && std::exchange (found, out))
      return nullptr;
  return found;
}

basic_block
loop_body::post_dominator (basic_block block) const
{
  return blocks[m_post_dominators[position (block)]];
}

const std::vector<basic_block> &
loop_body::controllers (basic_block block) const
{
  return m_controllers[position (block)];
}

}
