/* The loop of a stage.  It has a single exit where it can, so that it may be
   vectorized:

       index = 0;
       do
         the body;
       while (++index != block->count);
       store the state, and the outputs if this block is the last;

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/emit/shell.h"
#include "plugin/emit/function.h"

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
                         size_one_node, NULL_TREE, NULL_TREE, nullptr });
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
                         NULL_TREE, NULL_TREE, nullptr });
  header.add (gimple_build_assign (result, NOP_EXPR, counter));
}

void
stage_shell::carry (gphi *phi)
{
  if (const affine_iv *evolution = m_loop.inductions.get (phi))
    return carry_induction (phi, *evolution);
  tree result = m_frame.translate (gimple_phi_result (phi));
  tree type = TREE_TYPE (result);
  tree slot = m_frame.context_slot (m_frame.layout.context.state (phi), type);
  const reduction *total = m_loop.reductions.get (phi);
  m_carried.safe_push (
      { create_phi_node (result, header.block),
        total ? build_int_cst (type, total->code == BIT_AND_EXPR ? -1 : 0)
              : m_frame.entry.load (slot, type),
        NULL_TREE,
        m_frame.translate (
            PHI_ARG_DEF_FROM_EDGE (phi, loop_latch_edge (m_loop.body.loop))),
        unshare_expr (slot), total });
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
stage_shell::add_to_total (const emitter &code, const reduction &total,
                           tree part) const
{
  tree function = atomic_function (total.code, TREE_TYPE (part));
  code.add (gimple_build_call (
      function, 3,
      code.value (
          m_frame.context_address (m_frame.layout.context.state (total.phi))),
      code.value (fold_convert (TREE_TYPE (TREE_TYPE (function)), part)),
      build_int_cst (integer_type_node, MEMMODEL_RELAXED)));
}

/* Reductions are included only WITH_TOTALS.  */
void
stage_shell::store_outputs (const emitter &code, edge exit,
                            bool with_totals) const
{
  pipeline_layout &layout = m_frame.layout;
  hash_set<tree> stored;
  for (tree value : values_leaving_by (exit))
    {
      if (layout.role_of (m_stage, m_loop.node_of (value)) != ROLE_OWNED
          || stored.add (value))
        continue;
      const reduction *total
          = m_loop.reductions.get (SSA_NAME_DEF_STMT (value));
      if (!total)
        code.store (
            m_frame.context_slot (layout.output_of (value), TREE_TYPE (value)),
            m_frame.translate (value));
      else if (with_totals)
        add_to_total (code, *total, m_frame.translate (value));
    }
}

/* Move errno into the block, if this iteration has set it.  */
void
stage_shell::note_error (emitter &code) const
{
  static tree locator = declare_external (
      "__errno_location", build_function_type_list (ptr_type_node, NULL_TREE));
  tree place = memory_at (m_frame.entry.call (gimple_build_call (locator, 0)),
                          0, integer_type_node);
  TREE_THIS_VOLATILE (place) = true;

  tree error = code.load (place, integer_type_node);
  const profile_count count = code.block->count;
  tree none = build_int_cst (integer_type_node, DSWP_NO_ERROR);
  const emitter failed = code.split_if (compare (NE_EXPR, error, none),
                                        profile_probability::very_unlikely ());
  failed.store (m_frame.block_word (WORD (dswp_block, error)), error);
  failed.store (m_frame.block_word (WORD (dswp_block, error_index)), index);
  failed.store (unshare_expr (place), none);
  failed.jump (code.block);
  code.block->count = count;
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
  store_outputs (out, exit, true);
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
  if (m_frame.layout.shares_errno (m_stage))
    note_error (code);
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
    if (value.total)
      add_to_total (done, *value.total, value.next);
    else if (value.slot)
      done.store (value.slot, value.next);
  if (final_exit)
    {
      const emitter last
          = done.split_if (takes (final_exit), profile_probability::even ());
      store_outputs (last, final_exit, false);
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
