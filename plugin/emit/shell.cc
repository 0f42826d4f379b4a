/* The loop of a stage.  It has a single exit where it can, so that it may be
   vectorized:

       index = 0;
       do
         the body;
       while (++index != block->count);
       store the state, and the outputs if this block is the last;

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/emit/shell.h"

namespace dswp
{

namespace
{

/* The chance that an iteration is the last of its block.  */
profile_probability
block_end_odds (const emitter &entry, const emitter &header)
{
  return entry.block->count.probability_in (header.block->count);
}

/* VALUE, an integer or a pointer, plus STEP.  */
gimple *
build_step (tree value, tree step)
{
  tree type = TREE_TYPE (value);
  return gimple_build_assign (
      make_ssa_name (type),
      POINTER_TYPE_P (type) ? POINTER_PLUS_EXPR : PLUS_EXPR, value, step);
}

}

stage_shell::stage_shell (stage_frame &frame, unsigned stage)
    : header (frame.entry.spawn (
        frame.layout.loop.body.loop->header->count.guessed_local ())),
      index (make_ssa_name (sizetype)), m_frame (frame),
      m_loop (frame.layout.loop), m_stage (stage),
      m_count (frame.entry.load (frame.block_word (WORD (dswp_block, count)),
                                 sizetype))
{
  m_carried.safe_push ({ create_phi_node (index, header.block), size_zero_node,
                         size_one_node, NULL_TREE, NULL_TREE });
}

void
stage_shell::carry_induction (gphi *phi, const affine_iv &evolution)
{
  const emitter &entry = m_frame.entry;
  tree result = m_frame.translate (gimple_phi_result (phi));
  tree type = TREE_TYPE (result);
  tree wrapping = unsigned_type_for (type);
  tree step = fold_convert (wrapping, m_frame.translate (evolution.step));
  tree first
      = entry.load (m_frame.block_word (WORD (dswp_block, first)), sizetype);
  tree initial = fold_build2 (
      PLUS_EXPR, wrapping,
      fold_convert (wrapping, m_frame.translate (evolution.base)),
      fold_build2 (MULT_EXPR, wrapping, fold_convert (wrapping, first), step));

  /* Later passes know more about a variable that is sure not to wrap.  */
  if (!evolution.no_overflow && !POINTER_TYPE_P (type))
    type = wrapping;
  tree counter = make_ssa_name (type);
  m_carried.safe_push ({ create_phi_node (counter, header.block),
                         entry.value (fold_convert (type, initial)),
                         entry.value (fold_convert (
                             POINTER_TYPE_P (type) ? sizetype : type, step)),
                         NULL_TREE, NULL_TREE });
  header.add (gimple_build_assign (result, NOP_EXPR, counter));
}

void
stage_shell::carry (gphi *phi)
{
  if (const affine_iv *evolution = m_frame.layout.inductions.get (phi))
    return carry_induction (phi, *evolution);
  tree result = m_frame.translate (gimple_phi_result (phi));
  tree type = TREE_TYPE (result);
  tree slot = m_frame.context_slot (m_frame.layout.context.state (phi), type);
  m_carried.safe_push ({ create_phi_node (result, header.block),
                         m_frame.entry.load (slot, type), NULL_TREE,
                         m_frame.translate (PHI_ARG_DEF_FROM_EDGE (
                             phi, loop_latch_edge (m_loop.body.loop))),
                         unshare_expr (slot) });
}

/* Whether the block, as it came, ends by EXIT.  */
tree
stage_shell::takes (edge exit) const
{
  return compare (EQ_EXPR,
                  m_frame.entry.load (
                      m_frame.block_word (WORD (dswp_block, exit)), sizetype),
                  size_int (m_loop.body.exit_number (exit)));
}

tree
stage_shell::is_signalled (edge exit) const
{
  tree last = size_binop (MINUS_EXPR, m_count, size_one_node);
  return compare (EQ_EXPR, index,
                  m_frame.entry.value (build3 (COND_EXPR, sizetype,
                                               takes (exit), last, m_count)));
}

void
stage_shell::store_outputs (const emitter &code, edge exit) const
{
  pipeline_layout &layout = m_frame.layout;
  for (gimple *phi : statements_of (exit->dest))
    if (is_a<gphi *> (phi))
      {
        tree value = PHI_ARG_DEF_FROM_EDGE (phi, exit);
        if (layout.role_of (m_stage, m_loop.node_of (value)) == ROLE_OWNED)
          code.store (m_frame.context_slot (layout.context.output (value),
                                            TREE_TYPE (value)),
                      m_frame.translate (value));
      }
}

basic_block
stage_shell::leave_by (const emitter &code, edge exit) const
{
  const emitter out = code.spawn (m_frame.entry.block->count.apply_scale (
      1, m_loop.body.exits.length () + 1));
  const unsigned test = m_loop.node_of (branch_of (exit->src));
  if (m_stage != whole_stage && test != NO_INDEX
      && !plan_exit_is_early (&m_loop.plan, test))
    {
      m_frame.finish (out, DSWP_LATE_EXIT);
      return out.block;
    }
  store_outputs (out, exit);
  out.store (m_frame.block_word (WORD (dswp_block, count)),
             size_binop (PLUS_EXPR, index, size_one_node));
  out.store (m_frame.block_word (WORD (dswp_block, exit)),
             size_int (m_loop.body.exit_number (exit)));
  m_frame.finish (out, DSWP_DONE);
  return out.block;
}

void
stage_shell::close (emitter &code, edge final_exit)
{
  for (carried &value : m_carried)
    if (value.step)
      {
        gimple *step = build_step (gimple_phi_result (value.phi), value.step);
        code.add (step);
        value.next = gimple_assign_lhs (step);
      }
  emitter done = code.split_if (compare (EQ_EXPR, m_carried[0].next, m_count),
                                block_end_odds (m_frame.entry, header));
  for (const carried &value : m_carried)
    if (value.slot)
      done.store (value.slot, value.next);
  if (final_exit)
    {
      const emitter last
          = done.split_if (takes (final_exit), profile_probability::even ());
      store_outputs (last, final_exit);
      m_frame.finish (last, DSWP_DONE);
    }
  m_frame.finish (done, DSWP_DONE);

  edge in = m_frame.entry.jump (header.block), back = code.jump (header.block);
  for (const carried &value : m_carried)
    {
      add_phi_arg (value.phi, value.initial, in, UNKNOWN_LOCATION);
      add_phi_arg (value.phi, value.next, back, UNKNOWN_LOCATION);
    }
}

}
