/* Only the address that is used moves.  The program's pointers keep their
   values, so it cannot tell.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/emit/scratch.h"

namespace dswp
{

namespace
{

/* The scratch area that POINTER, as STATEMENT uses it, is in; or 0.  */
unsigned
area_of (const candidate &loop, gimple *statement, tree pointer)
{
  tree root = origin_of (pointer).root;
  for (const access &made : loop.accesses)
    if (made.statement == statement && made.root == root && made.shape.scratch)
      return made.shape.scratch;
  return 0;
}

tree
moved (stage_frame &frame, const emitter &code, tree pointer, unsigned area)
{
  return code.value (fold_build_pointer_plus (
      pointer, frame.entry.load (
                   frame.block_word (WORD (dswp_block, scratch) + area - 1),
                   sizetype)));
}

void
move_reference (stage_frame &frame, const emitter &code, tree *reference,
                unsigned area)
{
  while (handled_component_p (*reference))
    reference = &TREE_OPERAND (*reference, 0);
  if (DECL_P (*reference))
    *reference = variable_at (*reference, build_fold_addr_expr (*reference));
  tree &pointer = TREE_OPERAND (*reference, 0);
  pointer = moved (frame, code, pointer, area);
}

}

void
move_into_scratch (stage_frame &frame, const emitter &code, gimple *original,
                   gimple *copy)
{
  const candidate &loop = frame.layout.loop;
  for (unsigned index = 0;
       gimple_vuse (original) && index < gimple_num_ops (copy); index++)
    {
      tree operand = gimple_op (original, index);
      tree *place = gimple_op_ptr (copy, index);
      tree base = operand ? get_base_address (operand) : NULL_TREE;
      if (base && (SSA_VAR_P (base) || TREE_CODE (base) == MEM_REF)
          && TREE_CODE (base) != SSA_NAME)
        {
          if (const unsigned area = area_of (
                  loop, original, direct_touch (operand, false).pointer))
            move_reference (frame, code, place, area);
        }
      else if (base && index && is_gimple_call (original)
               && POINTER_TYPE_P (TREE_TYPE (operand)))
        if (const unsigned area = area_of (loop, original, operand))
          *place = moved (frame, code, *place, area);
    }
  if (gimple_assign_single_p (copy))
    gimple_assign_set_rhs_code (copy, TREE_CODE (gimple_assign_rhs1 (copy)));
}

}
