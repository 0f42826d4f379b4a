/* Only the address that is used moves.  The program's pointers keep their
   values, so it cannot tell.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/emit/copies.h"

namespace dswp
{

namespace
{

void
move_reference (const emitter &code, tree *reference, tree distance)
{
  while (handled_component_p (*reference))
    reference = &TREE_OPERAND (*reference, 0);
  if (DECL_P (*reference))
    *reference = variable_at (*reference, build_fold_addr_expr (*reference));
  tree &pointer = TREE_OPERAND (*reference, 0);
  pointer = code.value (fold_build_pointer_plus (pointer, distance));
}

bool
is_in_memory (tree operand)
{
  tree base = get_base_address (operand);
  return base && TREE_CODE (base) != SSA_NAME
         && (SSA_VAR_P (base) || TREE_CODE (base) == MEM_REF);
}

}

bool
stage_copies::takes_snapshot () const
{
  return m_loop.plan.placements[m_loop.copy.writer].owner == m_stage;
}

tree
stage_copies::snapshot_address ()
{
  const unsigned channel
      = WORD (dswp_block, channels) + m_frame.layout.channels.length ();
  return fold_build_pointer_plus (
      m_frame.entry.load (m_frame.block_word (channel, ptr_type_node),
                          ptr_type_node),
      size_binop (MULT_EXPR, m_index,
                  size_int (snapshot_stride (m_loop.copy.variable))));
}

void
stage_copies::take_snapshot (const emitter &code, basic_block block,
                             gimple *statement)
{
  const snapshot &copy = m_loop.copy;
  if (block == copy.block && statement == copy.statement
      && m_frame.layout.has_snapshot () && takes_snapshot ())
    code.add (gimple_build_call (
        builtin_decl_explicit (BUILT_IN_MEMCPY), 3,
        code.value (snapshot_address ()),
        code.value (m_frame.translate (build_fold_addr_expr (copy.variable))),
        fold_convert (size_type_node, DECL_SIZE_UNIT (copy.variable))));
}

/* How far the copy is from what STATEMENT reaches through POINTER, or null. */
tree
stage_copies::distance_for (gimple *statement, tree pointer)
{
  tree root = origin_of (pointer).root;
  for (const access &made : m_loop.accesses)
    if (made.statement != statement || made.root != root)
      continue;
    else if (made.shape.scratch)
      return m_frame.entry.load (m_frame.block_word (WORD (dswp_block, scratch)
                                                     + made.shape.scratch - 1),
                                 sizetype);
    else if (made.reads_snapshot && m_frame.layout.has_snapshot ()
             && !takes_snapshot ())
      return size_binop (
          MINUS_EXPR, fold_convert (sizetype, snapshot_address ()),
          fold_convert (sizetype,
                        m_frame.translate (build_fold_addr_expr (root))));
  return NULL_TREE;
}

void
stage_copies::redirect (const emitter &code, gimple *original, gimple *copy)
{
  if (m_stage == whole_stage || !gimple_vuse (original))
    return;
  for (unsigned index = 0; index < gimple_num_ops (copy); index++)
    {
      tree operand = gimple_op (original, index);
      tree *place = gimple_op_ptr (copy, index);
      if (operand && is_in_memory (operand))
        {
          if (tree distance
              = distance_for (original, direct_touch (operand, false).pointer))
            move_reference (code, place, distance);
        }
      else if (operand && index && is_gimple_call (original)
               && POINTER_TYPE_P (TREE_TYPE (operand)))
        if (tree distance = distance_for (original, operand))
          *place = code.value (fold_build_pointer_plus (*place, distance));
    }
  if (gimple_assign_single_p (copy))
    gimple_assign_set_rhs_code (copy, TREE_CODE (gimple_assign_rhs1 (copy)));
}

}
