/* The loop of a stage.  It has a single exit where it can, so that it may be
   vectorized:

     index = 0;
     do
       the body;
     while (++index != block->count);
     store the state, and the outputs if this block is the last;
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/outline/block-loop.h"

namespace dswp
{

static void
finish (const emitter &code, dswp_outcome outcome)
{
  code.finish (build_int_cst (integer_type_node, outcome));
}

block_loop::block_loop (stage_frame &frame)
    : header (frame.entry.spawn (
          frame.loop.body.loop->header->count.guessed_local ())),
      m_frame (frame), m_loop (frame.loop),
      m_count (frame.read_block (WORD (dswp_block, count))),
      m_carried{ { create_phi_node (frame.index, header.block), size_zero_node,
                   size_one_node } }
{
}

void
block_loop::carry_induction (tree result, const affine_iv &evolution)
{
  const emitter &entry = m_frame.entry;
  tree type = TREE_TYPE (result), wrapping = unsigned_type_for (type);
  tree step = fold_convert (wrapping, m_frame.translate (evolution.step));
  tree initial = fold_build2 (
      PLUS_EXPR, wrapping,
      fold_convert (wrapping, m_frame.translate (evolution.base)),
      fold_build2 (MULT_EXPR, wrapping,
                   fold_convert (wrapping, m_frame.read_block (
                                               WORD (dswp_block, first))),
                   step));
  /* Later passes know more about a variable that is sure not to wrap.  */
  if (!evolution.no_overflow && !POINTER_TYPE_P (type))
    type = wrapping;
  tree counter = make_ssa_name (type);
  m_carried.push_back (
      { create_phi_node (counter, header.block),
        entry.value (fold_convert (type, initial)),
        entry.value (
            fold_convert (POINTER_TYPE_P (type) ? sizetype : type, step)) });
  header.add (gimple_build_assign (result, NOP_EXPR, counter));
}

void
block_loop::carry (gimple *phi)
{
  tree result = m_frame.translate (gimple_phi_result (phi)),
       type = TREE_TYPE (result);
  if (m_loop.inductions.contains (phi))
    return carry_induction (result, m_loop.inductions.at (phi));
  tree slot
      = m_frame.context_slot (m_frame.outlined.context.state (phi), type);
  const partial_result *part = m_frame.plan.graph->part_in (phi);
  m_carried.push_back (
      { create_phi_node (result, header.block),
        part ? part->identity : m_frame.entry.load (slot, type), NULL_TREE,
        m_frame.translate (latch_value (phi)), unshare_expr (slot), part });
}

/* Whether the block, as it came, ends by EXIT.  */
tree
block_loop::takes (edge exit) const
{
  return compare (EQ_EXPR, m_frame.read_block (WORD (dswp_block, exit)),
                  size_int (m_loop.body.exit_number (exit)));
}

tree
block_loop::is_signalled (edge exit) const
{
  return compare (
      EQ_EXPR, m_frame.index,
      m_frame.entry.value (build3 (COND_EXPR, sizetype, takes (exit),
                                   minus (m_count, size_one_node), m_count)));
}

void
block_loop::merge (const emitter &code, const partial_result &part,
                   tree value) const
{
  part.merge (code,
              fold_build_pointer_plus_hwi (
                  m_frame.context, m_frame.outlined.context.state (part.phi)),
              value);
}

/* Partial results are included only WITH_PARTS.  */
void
block_loop::store_outputs (const emitter &code, edge exit,
                           bool with_parts) const
{
  hash_set<tree> stored;
  for (tree value : values_leaving_by (exit))
    if (m_frame.role_of (definition_of (value)) != ROLE_OWNED
        || stored.add (value))
      continue;
    else if (const partial_result *part
             = m_frame.plan.graph->part_in (definition_of (value));
             !part)
      code.store (m_frame.context_slot (m_frame.outlined.output_of (value),
                                        TREE_TYPE (value)),
                  m_frame.translate (value));
    else if (with_parts)
      merge (code, *part, m_frame.translate (value));
}

/* Where several stages may set errno, move it into the block if this iteration
   has.  */
void
block_loop::note_error (emitter &code) const
{
  const auto sets_errno
      = std::bind_front (&loop_plan::sets_errno, &m_frame.plan);
  if (!sets_errno (m_frame.stage)
      || std::ranges::count_if (
             std::views::iota (0U, m_frame.plan.stage_count), sets_errno)
             < 2)
    return;
  tree place
      = memory_at (m_frame.entry.call ("__errno_location", ptr_type_node, {}),
                   0, integer_type_node);
  TREE_THIS_VOLATILE (place) = true;
  tree error = code.load (place, integer_type_node),
       none = build_int_cst (integer_type_node, DSWP_NO_ERROR);
  code.when (
      compare (NE_EXPR, error, none), profile_probability::very_unlikely (),
      [&] (emitter &failed)
        {
          failed.store (m_frame.block_word (WORD (dswp_block, error)), error);
          failed.store (m_frame.block_word (WORD (dswp_block, error_index)),
                        m_frame.index);
          failed.store (unshare_expr (place), none);
        });
}

basic_block
block_loop::leave_by (const emitter &code, edge exit) const
{
  const emitter out = code.spawn (m_frame.entry.block->count.apply_scale (
      1, m_loop.body.exits.length () + 1));
  const unsigned test = m_loop.node_of (branch_of (exit->src));
  const bool is_late = m_frame.stage != whole_stage && test != NO_INDEX
                       && !plan_exit_is_early (&m_frame.plan, test);
  if (!is_late)
    {
      store_outputs (out, exit, true);
      out.store (m_frame.block_word (WORD (dswp_block, count)),
                 plus (m_frame.index, size_one_node));
      out.store (m_frame.block_word (WORD (dswp_block, exit)),
                 size_int (m_loop.body.exit_number (exit)));
    }
  finish (out, is_late ? DSWP_LATE_EXIT : DSWP_DONE);
  return out.block;
}

void
block_loop::close (emitter &code, edge final_exit)
{
  note_error (code);
  for (carried &value : m_carried)
    if (tree present = gimple_phi_result (value.phi); value.step)
      code.add (gimple_build_assign (
          value.next = make_ssa_name (TREE_TYPE (present)),
          POINTER_TYPE_P (TREE_TYPE (present)) ? POINTER_PLUS_EXPR : PLUS_EXPR,
          present, value.step));

  emitter done = code.split_if (
      compare (EQ_EXPR, m_carried[0].next, m_count),
      m_frame.entry.block->count.probability_in (header.block->count));
  for (const carried &value : m_carried)
    if (value.part)
      merge (done, *value.part, value.next);
    else if (value.slot)
      done.store (value.slot, value.next);
  if (final_exit)
    done.when (takes (final_exit), profile_probability::even (),
               [&] (emitter &last)
                 { store_outputs (last, final_exit, false); });
  finish (done, DSWP_DONE);

  edge in = m_frame.entry.jump (header.block), back = code.jump (header.block);
  for (const carried &value : m_carried)
    {
      add_phi_arg (value.phi, value.initial, in, UNKNOWN_LOCATION);
      add_phi_arg (value.phi, value.next, back, UNKNOWN_LOCATION);
    }
}

}
