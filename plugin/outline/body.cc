/* Each block gets the values that the stage receives, then the statements that
   it computes, then what it sends.  A branch that the stage does not need
   becomes a jump to its post-dominator.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/outline/body.h"
#include "plugin/codegen/function.h"
#include "plugin/outline/block-loop.h"
#include "plugin/outline/channels.h"
#include "plugin/outline/prefetch.h"
#include "plugin/outline/statements.h"

namespace dswp
{
namespace
{

class outliner
{
public:
  outliner (outlined_loop &loop, unsigned stage, basic_block first,
            bool looks_ahead)
      : m_frame (loop, stage, first), m_loop (loop.plan.loop),
        m_body (m_loop.body), m_block_loop (m_frame),
        m_prefetcher (m_frame, looks_ahead), m_final_exit (find_final_exit ())
  {
  }

  void run ();

private:
  bool is_signalled (basic_block block) const;
  edge find_final_exit () const;
  edge exit_from (basic_block block) const
  {
    return EDGE_SUCC (block, m_body.contains (EDGE_SUCC (block, 0)->dest));
  }
  basic_block copy_of (basic_block block, const emitter &after);
  void copy_block (basic_block block, emitter &code);
  void compute (basic_block block, gimple *statement, emitter &code);
  gimple *copy_branch (basic_block block, const emitter &code, tree received);
  void copy_edges (basic_block block, const emitter &code, gimple *branch);
  void describe_loops ();

  stage_frame m_frame;
  const loop_facts &m_loop;
  const loop_body &m_body;
  block_loop m_block_loop;
  stage_prefetcher m_prefetcher;
  /* See block_loop::close.  */
  const edge m_final_exit;
  std::map<basic_block, basic_block> m_blocks;
  std::map<edge, edge> m_edges;
  /* The phis that have no arguments yet, and their copies.  */
  std::vector<std::pair<gimple *, gphi *>> m_phis;
};

/* The value that a channel carries for STATEMENT.  */
tree
payload (gimple *statement)
{
  if (gcond *test = dyn_cast<gcond *> (statement))
    return compare (gimple_cond_code (test), gimple_cond_lhs (test),
                    gimple_cond_rhs (test));
  return is_a<gswitch *> (statement) ? gimple_op (statement, 0)
                                     : gimple_get_lhs (statement);
}

/* Whether BLOCK ends in an exit that this stage reads off its block.  */
bool
outliner::is_signalled (basic_block block) const
{
  gimple *branch = branch_of (block);
  return (m_loop.count.exit && block == m_loop.count.exit->src)
         || (m_frame.role_of (branch) == ROLE_RECEIVED
             && (m_loop.nodes[m_loop.node_of (branch)].flags
                 & NODE_SIGNALLED));
}

edge
outliner::find_final_exit () const
{
  basic_block latch = m_body.loop->latch;
  return single_pred_p (latch)
                 && m_loop.rotated.statements_in (m_body, latch).is_empty ()
                 && is_signalled (single_pred (latch))
             ? exit_from (single_pred (latch))
             : nullptr;
}

basic_block
outliner::copy_of (basic_block block, const emitter &after)
{
  basic_block &copy = m_blocks[block];
  return copy ? copy
              : copy = after.spawn (block->count.guessed_local ()).block;
}

/* STATEMENT is null at the end of BLOCK.  */
void
outliner::compute (basic_block block, gimple *statement, emitter &code)
{
  if (m_frame.stage != whole_stage)
    for (const auto &[turn, each] : m_frame.plan.graph->all_remedies)
      each->precede (m_frame, code, block, statement);
  if (m_loop.rotated.has (statement))
    {
      if (statement == m_loop.rotated.statements[0])
        copy_rotation (m_frame, code);
    }
  else if (!m_frame.computes (statement) || is_ctrl_stmt (statement))
    return;
  else if (!is_a<gphi *> (statement))
    {
      m_prefetcher.precede (code, statement);
      copy_statement (m_frame, code, statement);
    }
  else if (block == m_body.loop->header)
    m_block_loop.carry (statement);
  else
    m_phis.emplace_back (
        statement,
        create_phi_node (m_frame.translate (gimple_phi_result (statement)),
                         code.block));
}

/* The branch that ends the copy of BLOCK, or null if there is none.  RECEIVED
   is its value from a channel, or null.  */
gimple *
outliner::copy_branch (basic_block block, const emitter &code, tree received)
{
  gimple *branch = branch_of (block);
  if (!branch || !is_ctrl_stmt (branch)
      || (m_final_exit && block == m_final_exit->src))
    return nullptr;
  if (is_signalled (block))
    {
      gcond *test = gimple_build_cond_from_tree (
          m_block_loop.is_signalled (exit_from (block)), NULL_TREE, NULL_TREE);
      if (exit_from (block)->flags & EDGE_FALSE_VALUE)
        gimple_cond_set_code (test, NE_EXPR);
      return test;
    }
  if (m_frame.role_of (branch) == ROLE_ABSENT)
    return nullptr;
  if (!is_a<gswitch *> (branch))
    return received ? gimple_build_cond (NE_EXPR, received, boolean_false_node,
                                         NULL_TREE, NULL_TREE)
                    : m_frame.translate (branch);
  gswitch *copy = as_a<gswitch *> (gimple_copy (branch));
  gimple_switch_set_index (
      copy,
      received ? received : code.value (m_frame.translate (payload (branch))));
  gimple_set_location (copy, m_frame.translate (gimple_location (branch)));
  return copy;
}

void
outliner::copy_edges (basic_block block, const emitter &code, gimple *branch)
{
  for (edge out : block->succs)
    {
      basic_block target = m_body.contains (out->dest)
                               ? copy_of (out->dest, code)
                               : m_block_loop.leave_by (code, out);
      m_edges[out]
          = make_edge (code.block, target,
                       out->flags & (EDGE_TRUE_VALUE | EDGE_FALSE_VALUE));
      m_edges[out]->probability = out->probability.guessed ();
    }
  if (gswitch *choice = dyn_cast<gswitch *> (branch))
    for (unsigned index = 0; index < gimple_switch_num_labels (choice);
         index++)
      {
        tree label = copy_node (gimple_switch_label (choice, index));
        edge out = find_edge (block, label_to_block (m_frame.outlined.parent,
                                                     CASE_LABEL (label)));
        CASE_LABEL (label) = gimple_block_label (m_edges[out]->dest);
        SET_EXPR_LOCATION (label, UNKNOWN_LOCATION);
        gimple_switch_set_label (choice, index, label);
      }
  code.add (branch);
}

void
outliner::copy_block (basic_block block, emitter &code)
{
  block_traffic traffic (m_frame, m_body.is_inner (block));
  const auto_vec<gimple *> statements
      = m_loop.rotated.statements_in (m_body, block);
  tree direction = NULL_TREE;
  for (gimple *statement : statements)
    if (m_frame.role_of (statement) == ROLE_RECEIVED
        && !(is_ctrl_stmt (statement) && is_signalled (block)))
      {
        tree received = traffic.receive (code, m_loop.node_of (statement),
                                         TREE_TYPE (payload (statement)));
        if (is_ctrl_stmt (statement))
          direction = received;
        else
          code.add (gimple_build_assign (
              m_frame.translate (payload (statement)), received));
      }
  for (gimple *statement : statements)
    compute (block, statement, code);
  compute (block, nullptr, code);
  for (gimple *statement : statements)
    if (m_frame.stage != whole_stage
        && m_frame.role_of (statement) == ROLE_OWNED
        && m_frame.plan.channel_numbers.contains (m_loop.node_of (statement)))
      traffic.send (code, m_loop.node_of (statement),
                    m_frame.translate (payload (statement)));
  traffic.advance (code);
  m_prefetcher.follow (code, block);

  if (block == m_body.loop->latch)
    return;
  if (gimple *branch = copy_branch (block, code, direction))
    copy_edges (block, code, branch);
  else
    m_edges[m_body.only_way_on (block)]
        = code.jump (copy_of (m_body.post_dominator (block), code));
}

/* Pass on what is known about the loops of the original.  */
void
outliner::describe_loops ()
{
  for (basic_block block : m_body.blocks)
    if (basic_block header = m_blocks[block];
        header && bb_loop_header_p (block) && bb_loop_header_p (header))
      {
        class loop *copy = header->loop_father;
        if (m_body.is_inner (block))
          copy_loop_info (block->loop_father, copy);
        else
          copy->dont_vectorize = m_frame.plan.graph->stays_scalar;
        copy->owned_clique
            = m_frame.translate_clique (block->loop_father->owned_clique);
        copy->safelen = block->loop_father->safelen;
        cfun->has_unroll |= copy->unroll != 0;
      }
}

void
outliner::run ()
{
  m_blocks[m_body.loop->header] = m_block_loop.header.block;
  emitter latch = m_frame.entry;
  for (basic_block block : m_body.blocks)
    if (emitter code = m_frame.entry; (code.block = m_blocks[block]))
      {
        copy_block (block, code);
        latch = block == m_body.loop->latch ? code : latch;
      }
  for (const auto &[phi, copy] : m_phis)
    for (edge in : gimple_bb (phi)->preds)
      add_phi_arg (copy, m_frame.translate (PHI_ARG_DEF_FROM_EDGE (phi, in)),
                   m_edges[in], UNKNOWN_LOCATION);
  m_block_loop.close (latch, m_final_exit);
  discover_loops ();
  describe_loops ();
}

}

void
copy_body (outlined_loop &loop, unsigned stage, basic_block first,
           bool looks_ahead)
{
  outliner (loop, stage, first, looks_ahead).run ();
}

}
