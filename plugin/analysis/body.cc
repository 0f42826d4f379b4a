/* The shape of a loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/body.h"

namespace dswp
{

auto_vec<basic_block>
blocks_in_order (edge entry, const vec<edge> &exits)
{
  auto_bitmap outside;
  bitmap_set_bit (outside, EXIT_BLOCK);
  for (edge exit : exits)
    bitmap_set_bit (outside, exit->dest->index);
  auto_vec<int> order;
  order.safe_grow (n_basic_blocks_for_fn (cfun));
  order.truncate (rev_post_order_and_mark_dfs_back_seme (
      cfun, entry, outside, true, order.address (), nullptr));
  auto_vec<basic_block> blocks;
  for (const int index : order)
    blocks.safe_push (BASIC_BLOCK_FOR_FN (cfun, index));
  return blocks;
}

loop_body::loop_body (class loop *of)
    : loop (of), entry (loop_preheader_edge (of)),
      exits (get_loop_exit_edges (of)), blocks (blocks_in_order (entry, exits))
{
  for (unsigned index = 0; index < blocks.length (); index++)
    m_positions.put (blocks[index], index);
  renumber_gimple_stmt_uids_in_blocks (blocks.address (), blocks.length ());
  m_control = new_graph (blocks.length ());
  find_controllers ();
}

loop_body::~loop_body () { free_graph (m_control); }

int
loop_body::position (basic_block block) const
{
  return *m_positions.get (block);
}

struct graph *
loop_body::reversed_flow () const
{
  struct graph *flow = new_graph (blocks.length ());
  for (basic_block block : blocks)
    for (edge out : block->succs)
      if (contains (out->dest) && block != loop->latch)
        add_edge (flow, position (out->dest), position (block));
  return flow;
}

void
loop_body::find_controllers ()
{
  auto_vec<int> sons, brothers;
  for (auto_vec<int> *array : { &m_post_dominators, &sons, &brothers })
    array->safe_grow (blocks.length ());
  struct graph *flow = reversed_flow ();
  graphds_domtree (flow, position (loop->latch), m_post_dominators.address (),
                   sons.address (), brothers.address ());
  free_graph (flow);

  for (basic_block block : blocks)
    for (edge out : block->succs)
      if (contains (out->dest) && block != loop->latch)
        for (int dependent = position (out->dest);
             dependent != m_post_dominators[position (block)];
             dependent = m_post_dominators[dependent])
          add_edge (m_control, position (block), dependent);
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

bool
loop_body::defines (tree value) const
{
  return TREE_CODE (value) == SSA_NAME && !invariants.contains (value)
         && contains (gimple_bb (SSA_NAME_DEF_STMT (value)));
}

gphi *
loop_body::header_phi (tree value) const
{
  return defines (value)
                 && gimple_bb (SSA_NAME_DEF_STMT (value)) == loop->header
             ? dyn_cast<gphi *> (SSA_NAME_DEF_STMT (value))
             : nullptr;
}

bool
loop_body::is_inner (const_basic_block block) const
{
  return block->loop_father != loop;
}

unsigned
loop_body::exit_number (edge exit) const
{
  unsigned index = 0;
  while (exits[index] != exit)
    index++;
  return index + 1;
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
    if (contains (out->dest))
      {
        if (found)
          return nullptr;
        found = out;
      }
  return found;
}

basic_block
loop_body::post_dominator (basic_block block) const
{
  return blocks[m_post_dominators[position (block)]];
}

auto_vec<basic_block>
loop_body::controllers (basic_block block) const
{
  auto_vec<basic_block> found;
  for (const graph_edge *in = m_control->vertices[position (block)].pred; in;
       in = in->pred_next)
    found.safe_push (blocks[in->src]);
  return found;
}

bool
is_inert (gimple *statement)
{
  switch (gimple_code (statement))
    {
    case GIMPLE_DEBUG:
    case GIMPLE_LABEL:
    case GIMPLE_NOP:
    case GIMPLE_PREDICT:
      return true;
    case GIMPLE_PHI:
      return virtual_operand_p (gimple_phi_result (statement));
    default:
      return gimple_clobber_p (statement)
             && TREE_CODE (gimple_assign_lhs (statement)) != SSA_NAME;
    }
}

auto_vec<gimple *>
statements_of (basic_block block)
{
  auto_vec<gimple *> statements;
  for (gimple_stmt_iterator at :
       { gimple_stmt_iterator (gsi_start_phis (block)), gsi_start_bb (block) })
    for (; !gsi_end_p (at); gsi_next (&at))
      if (!is_inert (gsi_stmt (at)))
        statements.safe_push (gsi_stmt (at));
  return statements;
}

auto_vec<gimple *>
users_of (tree name)
{
  auto_vec<gimple *> users;
  imm_use_iterator uses;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST (use, uses, name)
    if (!is_gimple_debug (USE_STMT (use)))
      users.safe_push (USE_STMT (use));
  return users;
}

auto_vec<tree>
operands_of (gimple *statement)
{
  auto_vec<tree> operands;
  ssa_op_iter position;
  use_operand_p use;
  FOR_EACH_PHI_OR_STMT_USE (use, statement, position, SSA_OP_USE)
  operands.safe_push (USE_FROM_PTR (use));
  return operands;
}

auto_vec<tree>
values_leaving_by (edge exit)
{
  auto_vec<tree> values;
  for (auto at = gsi_start_nonvirtual_phis (exit->dest); !gsi_end_p (at);
       gsi_next_nonvirtual_phi (&at))
    values.safe_push (PHI_ARG_DEF_FROM_EDGE (at.phi (), exit));
  return values;
}

gimple *
branch_of (basic_block block)
{
  return gsi_stmt (gsi_last_nondebug_bb (block));
}

}
