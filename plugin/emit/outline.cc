/* Each block gets the values that the
   stage receives, then the statements that it computes, then what it sends.
   A branch that the stage does not need becomes a jump to its post-dominator.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/emit/outline.h"
#include "plugin/emit/channels.h"
#include "plugin/emit/copies.h"
#include "plugin/emit/function.h"
#include "plugin/emit/prefetch.h"
#include "plugin/emit/shell.h"

namespace dswp
{

namespace
{

class outliner
{
public:
  outliner (pipeline_layout &layout, unsigned stage, basic_block first,
            bool looks_ahead);
  void run ();

private:
  role role_of (gimple *statement) const;
  bool is_signalled (basic_block block) const;
  edge find_final_exit () const;
  basic_block copy_of (basic_block block, const emitter &after);

  void copy_block (basic_block block);
  void compute (gimple *statement, emitter &code);
  void compute_rotated (emitter &code);
  void send (gimple *statement, emitter &code, block_traffic &);
  gimple *copy_branch (basic_block block, const emitter &code, tree received);
  void copy_edges (basic_block block, const emitter &code, gimple *branch);
  void skip_branch (basic_block block, const emitter &code);

  void complete_phis ();
  void describe_loops ();

  const candidate &m_loop;
  const loop_body &m_body;
  const unsigned m_stage;
  stage_frame m_frame;
  stage_shell m_shell;
  stage_copies m_copies;
  stage_prefetcher m_prefetcher;
  /* See stage_shell::close.  */
  const edge m_final_exit;
  hash_map<basic_block, basic_block> m_blocks;
  hash_map<edge, edge> m_edges;
  /* The originals of phis that have no arguments yet.  */
  auto_vec<gphi *> m_phis;
  /* Where the copy of the body ends.  */
  basic_block m_latch = nullptr;
};

/* The value that a channel carries for STATEMENT.  */
tree
payload (gimple *statement)
{
  if (gcond *test = dyn_cast<gcond *> (statement))
    return compare (gimple_cond_code (test), gimple_cond_lhs (test),
                    gimple_cond_rhs (test));
  if (gswitch *choice = dyn_cast<gswitch *> (statement))
    return gimple_switch_index (choice);
  return gimple_get_lhs (statement);
}

edge
exit_from (const loop_body &body, basic_block block)
{
  return EDGE_SUCC (block, body.contains (EDGE_SUCC (block, 0)->dest));
}

outliner::outliner (pipeline_layout &layout, unsigned stage, basic_block first,
                    bool looks_ahead)
    : m_loop (layout.loop), m_body (layout.loop.body), m_stage (stage),
      m_frame (layout, first), m_shell (m_frame, stage),
      m_copies (m_frame, stage, m_shell.index),
      m_prefetcher (m_frame, stage, looks_ahead),
      m_final_exit (find_final_exit ())
{
  m_blocks.put (m_body.loop->header, m_shell.header.block);
}

role
outliner::role_of (gimple *statement) const
{
  return m_frame.layout.role_of (m_stage, m_loop.node_of (statement));
}

/* Whether BLOCK ends in an exit that this stage reads off its block.  */
bool
outliner::is_signalled (basic_block block) const
{
  gimple *branch = branch_of (block);
  return (m_loop.count.exit && block == m_loop.count.exit->src)
         || (role_of (branch) == ROLE_RECEIVED
             && (m_loop.graph.nodes[m_loop.node_of (branch)].flags
                 & NODE_SIGNALLED));
}

edge
outliner::find_final_exit () const
{
  basic_block latch = m_body.loop->latch;
  return single_pred_p (latch) && statements_of (latch).is_empty ()
                 && is_signalled (single_pred (latch))
             ? exit_from (m_body, single_pred (latch))
             : nullptr;
}

basic_block
outliner::copy_of (basic_block block, const emitter &after)
{
  bool is_known;
  basic_block &copy = m_blocks.get_or_insert (block, &is_known);
  if (!is_known)
    copy = after.spawn (block->count.guessed_local ()).block;
  return copy;
}

void
outliner::compute (gimple *statement, emitter &code)
{
  gphi *phi = dyn_cast<gphi *> (statement);
  if (phi && gimple_bb (phi) == m_body.loop->header)
    m_shell.carry (phi);
  else if (phi)
    {
      create_phi_node (m_frame.translate (gimple_phi_result (phi)),
                       code.block);
      m_phis.safe_push (phi);
    }
  else
    {
      const loop_graph &graph = m_loop.graph;
      for (unsigned remedy = 0; remedy < graph.remedy_count; remedy++)
        if (m_stage != whole_stage && m_loop.plan.remedy_used[remedy]
            && graph.remedies[remedy].node == m_loop.node_of (statement))
          m_loop.remedies[remedy]->emit (m_frame, code);
      gimple *copy = m_frame.translate (statement);
      m_copies.redirect (code, statement, copy);
      m_prefetcher.precede (code, statement);
      if (m_loop.reductions.get (statement))
        code.add_wrapping (copy);
      else
        code.add (copy);
    }
}

/* The results of the statements that have moved are zero in the loop's first
   iteration, where the phis take their initial values instead.  */
void
outliner::compute_rotated (emitter &code)
{
  const rotation &moved = m_loop.rotated;
  const auto is_computed = [&] (gimple *statement)
    {
      return role_of (statement) == ROLE_OWNED
             || role_of (statement) == ROLE_RECOMPUTED;
    };
  tree is_later
      = compare (NE_EXPR,
                 size_binop (PLUS_EXPR, m_shell.index,
                             m_frame.entry.load (
                                 m_frame.block_word (WORD (dswp_block, first)),
                                 sizetype)),
                 size_zero_node);
  const profile_count count = code.block->count;
  const emitter later
      = code.split_if (is_later, profile_probability::very_likely ());
  const emitter join = code.spawn (count);
  const edge from_first = code.jump (join.block),
             from_later = later.jump (join.block);
  code = join;

  std::map<tree, tree> values;
  for (gimple *statement : moved.statements | std::views::filter (is_computed))
    {
      for (tree operand : operands_of (statement))
        if (moved.inputs.contains (operand))
          values[m_frame.translate (operand)]
              = later.value (m_frame.translate (moved.inputs.at (operand)));
      gimple *copy = m_frame.translate (statement);
      tree result = gimple_get_lhs (copy),
           own = make_ssa_name (TREE_TYPE (result));
      gimple_set_lhs (copy, values[result] = own);
      later.add (copy);
      ssa_op_iter uses;
      use_operand_p use;
      FOR_EACH_SSA_USE_OPERAND (use, copy, uses, SSA_OP_USE)
      if (values.contains (USE_FROM_PTR (use)))
        SET_USE (use, values[USE_FROM_PTR (use)]);
      update_stmt (copy);
      gphi *phi = create_phi_node (result, join.block);
      add_phi_arg (phi, own, from_later, UNKNOWN_LOCATION);
      add_phi_arg (phi, build_zero_cst (TREE_TYPE (own)), from_first,
                   UNKNOWN_LOCATION);
    }
  for (gimple *phi : moved.phis | std::views::filter (is_computed))
    {
      const auto from = [&] (edge in)
        { return m_frame.translate (PHI_ARG_DEF_FROM_EDGE (phi, in)); };
      code.add (gimple_build_assign (
          m_frame.translate (gimple_phi_result (phi)),
          code.choose (is_later, from (loop_latch_edge (m_body.loop)),
                       code.value (from (m_body.entry)))));
    }
}

void
outliner::send (gimple *statement, emitter &code, block_traffic &traffic)
{
  const unsigned node = m_loop.node_of (statement);
  if (m_stage != whole_stage && role_of (statement) == ROLE_OWNED
      && m_frame.layout.channel_of (node) != NO_INDEX)
    traffic.send (code, node, m_frame.translate (payload (statement)));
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
      edge exit = exit_from (m_body, block);
      gcond *test = gimple_build_cond_from_tree (m_shell.is_signalled (exit),
                                                 NULL_TREE, NULL_TREE);
      if (exit->flags & EDGE_FALSE_VALUE)
        gimple_cond_set_code (test, NE_EXPR);
      return test;
    }
  if (role_of (branch) == ROLE_ABSENT)
    return nullptr;
  gswitch *choice = dyn_cast<gswitch *> (branch);
  if (!choice)
    return received ? gimple_build_cond (NE_EXPR, received, boolean_false_node,
                                         NULL_TREE, NULL_TREE)
                    : m_frame.translate (branch);
  gswitch *copy = as_a<gswitch *> (gimple_copy (choice));
  gimple_switch_set_index (
      copy,
      received ? received : code.value (m_frame.translate (payload (choice))));
  gimple_set_location (copy, m_frame.translate (gimple_location (choice)));
  return copy;
}

void
outliner::copy_edges (basic_block block, const emitter &code, gimple *branch)
{
  for (edge out : block->succs)
    {
      edge copy = make_edge (
          code.block,
          m_body.contains (out->dest) ? copy_of (out->dest, code)
                                      : m_shell.leave_by (code, out),
          out->flags & (EDGE_TRUE_VALUE | EDGE_FALSE_VALUE));
      copy->probability = out->probability.guessed ();
      m_edges.put (out, copy);
    }
  if (gswitch *choice = dyn_cast<gswitch *> (branch))
    for (unsigned index = 0; index < gimple_switch_num_labels (choice);
         index++)
      {
        tree label = copy_node (gimple_switch_label (choice, index));
        edge out = find_edge (
            block, label_to_block (m_frame.layout.parent, CASE_LABEL (label)));
        CASE_LABEL (label) = gimple_block_label ((*m_edges.get (out))->dest);
        SET_EXPR_LOCATION (label, UNKNOWN_LOCATION);
        gimple_switch_set_label (choice, index, label);
      }
  code.add (branch);
}

void
outliner::skip_branch (basic_block block, const emitter &code)
{
  edge jump = code.jump (copy_of (m_body.post_dominator (block), code));
  if (edge only = m_body.only_way_on (block))
    m_edges.put (only, jump);
}

void
outliner::copy_block (basic_block block)
{
  emitter code = m_frame.entry;
  code.block = *m_blocks.get (block);
  block_traffic traffic (m_frame, m_body.is_inner (block), m_shell.index);
  const auto_vec<gimple *> statements
      = m_loop.rotated.statements_in (m_body, block);
  tree direction = NULL_TREE;
  for (gimple *statement : statements)
    if (role_of (statement) == ROLE_RECEIVED
        && !(is_ctrl_stmt (statement) && is_signalled (block)))
      {
        tree value = payload (statement);
        tree received = traffic.receive (code, m_loop.node_of (statement),
                                         TREE_TYPE (value));
        if (is_ctrl_stmt (statement))
          direction = received;
        else
          code.add (gimple_build_assign (m_frame.translate (value), received));
      }
  for (gimple *statement : statements)
    {
      m_copies.take_snapshot (code, block, statement);
      if (!m_loop.rotated.statements.empty ()
          && statement == m_loop.rotated.statements[0])
        compute_rotated (code);
      if (!m_loop.rotated.has (statement) && role_of (statement) != ROLE_ABSENT
          && role_of (statement) != ROLE_RECEIVED && !is_ctrl_stmt (statement))
        compute (statement, code);
    }
  m_copies.take_snapshot (code, block, nullptr);
  for (gimple *statement : statements)
    send (statement, code, traffic);
  traffic.advance (code);
  m_prefetcher.follow (code, block);

  if (block == m_body.loop->latch)
    m_latch = code.block;
  else if (gimple *branch = copy_branch (block, code, direction))
    copy_edges (block, code, branch);
  else
    skip_branch (block, code);
}

void
outliner::complete_phis ()
{
  for (gphi *phi : m_phis)
    {
      gphi *copy = as_a<gphi *> (
          SSA_NAME_DEF_STMT (m_frame.translate (gimple_phi_result (phi))));
      for (edge in : gimple_bb (phi)->preds)
        add_phi_arg (copy, m_frame.translate (PHI_ARG_DEF_FROM_EDGE (phi, in)),
                     *m_edges.get (in), UNKNOWN_LOCATION);
    }
}

/* Pass on what is known about the loops of the original.  */
void
outliner::describe_loops ()
{
  for (basic_block block : m_body.blocks)
    {
      basic_block *header = m_blocks.get (block);
      if (block != block->loop_father->header || !header
          || (*header)->loop_father->header != *header)
        continue;
      class loop *copy = (*header)->loop_father;
      if (m_body.is_inner (block))
        copy_loop_info (block->loop_father, copy);
      else
        copy->dont_vectorize = m_loop.stays_scalar;
      copy->owned_clique
          = m_frame.translate_clique (block->loop_father->owned_clique);
      copy->safelen = block->loop_father->safelen;
      cfun->has_unroll |= copy->unroll != 0;
    }
}

void
outliner::run ()
{
  for (basic_block block : m_body.blocks)
    if (m_blocks.get (block))
      copy_block (block);
  complete_phis ();
  emitter latch = m_frame.entry;
  latch.block = m_latch;
  m_shell.close (latch, m_final_exit);
  discover_loops ();
  describe_loops ();
}

}

void
copy_body (pipeline_layout &layout, unsigned stage, basic_block first,
           bool looks_ahead)
{
  outliner (layout, stage, first, looks_ahead).run ();
}

}
