/* The shape of a loop: its blocks, exits and control dependences.  The body is
   seen as one iteration, which runs from the header to the latch.  Exit edges
   are left out, since a plan provides for exits separately.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/gcc.h"

namespace dswp
{

class loop_body
{
public:
  explicit loop_body (class loop *);
  ~loop_body ();

  /* Whether all edges are plain, and all cycles natural loops.  */
  bool is_regular () const;

  bool contains (const_basic_block) const;
  /* Whether VALUE is an SSA name that is set in the loop, and no invariant. */
  bool defines (tree value) const;
  /* The phi of the header that sets VALUE, or null.  */
  gphi *header_phi (tree value) const;
  bool is_inner (const_basic_block block) const;
  /* The number of EXIT, counted from 1.  */
  unsigned exit_number (edge exit) const;

  /* Whether one iteration may run FROM and later TO.  */
  bool may_precede (gimple *from, gimple *to) const;
  /* The edge by which BLOCK stays in the loop, if there is just one.  */
  edge only_way_on (basic_block block) const;
  basic_block post_dominator (basic_block) const;
  /* The blocks whose branches decide whether BLOCK runs.  */
  auto_vec<basic_block> controllers (basic_block block) const;

  class loop *const loop;
  const edge entry;
  auto_vec<edge> exits;
  /* In reverse postorder.  */
  auto_vec<basic_block> blocks;
  /* See invariants.h.  */
  mutable hash_set<tree> invariants;

private:
  int position (basic_block) const;
  struct graph *reversed_flow () const;
  void find_controllers ();

  mutable hash_map<basic_block, int> m_positions;
  /* By position.  */
  auto_vec<int> m_post_dominators;
  struct graph *m_control;
};

/* Whether STATEMENT does nothing at run time.  */
bool is_inert (gimple *statement);

/* The phis and statements of BLOCK that do something, in order.  */
auto_vec<gimple *> statements_of (basic_block block);

/* The blocks that ENTRY leads to without passing one of EXITS, in reverse
   postorder, with those of each loop together.  */
auto_vec<basic_block> blocks_in_order (edge entry, const vec<edge> &exits);

/* The statements that use NAME.  */
auto_vec<gimple *> users_of (tree name);

/* The SSA names that STATEMENT uses; for a phi, all its arguments.  */
auto_vec<tree> operands_of (gimple *statement);

/* The values that the phis after EXIT take from it.  */
auto_vec<tree> values_leaving_by (edge exit);

/* The last statement of BLOCK, or null.  */
gimple *branch_of (basic_block block);

}
