/* The shape of a loop: its blocks, exits and control dependences.  The body is
   seen as one iteration, which runs from the header to the latch.  Exit edges
   are left out, since a plan provides for exits separately.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/evolutions.h"

namespace dswp
{

class loop_body : public evolutions
{
public:
  explicit loop_body (class loop *);

  /* Whether all edges are plain, and all cycles natural loops.  */
  bool is_regular () const;
  bool contains (const_basic_block) const;
  /* Whether VALUE is an SSA name that is set in the loop, and no invariant. */
  bool defines (tree value) const { return varies_in (loop, value); }
  /* The phi of the header that sets VALUE, or null.  */
  gphi *header_phi (tree value) const;
  bool is_inner (const_basic_block block) const
  {
    return block->loop_father != loop;
  }
  /* The number of EXIT, counted from 1.  */
  unsigned exit_number (edge exit) const;
  /* The values of the loop that are used after it.  */
  auto_vec<tree> results () const;
  /* Whether one iteration may run FROM and later TO.  */
  bool may_precede (gimple *from, gimple *to) const;
  /* The edge by which BLOCK stays in the loop, if there is just one.  */
  edge only_way_on (basic_block block) const;
  basic_block post_dominator (basic_block) const;
  /* The blocks whose branches decide whether BLOCK runs.  */
  const std::vector<basic_block> &controllers (basic_block block) const;

  class loop *const loop;
  const auto_vec<edge> exits;
  /* In reverse postorder, and the statements of those.  */
  const auto_vec<basic_block> blocks;
  const auto_vec<gimple *> statements;

private:
  int position (basic_block block) const { return m_positions[block->index]; }
  auto_vec<edge> forward_edges () const;

  /* By the index of a block.  */
  std::vector<int> m_positions;
  /* By position.  */
  std::vector<int> m_post_dominators;
  std::vector<std::vector<basic_block>> m_controllers;
};

}
