/* The layout of a context.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/emit/context.h"
#include "plugin/emit/emitter.h"

namespace dswp
{

unsigned
context_layout::allocate (unsigned bytes)
{
  return std::exchange (size, size + ROUND_UP (bytes, word_bytes ()));
}

unsigned
context_layout::allocate_variable (tree variable)
{
  size = ROUND_UP (size, context_alignment);
  return allocate (tree_to_uhwi (DECL_SIZE_UNIT (variable)));
}

void
context_layout::set_word (unsigned record, unsigned word, tree expression)
{
  initial_values.safe_push (
      { record + word * word_bytes (), fold_convert (sizetype, expression) });
}

unsigned
context_layout::allocate_for (tree value)
{
  return allocate (int_size_in_bytes (TREE_TYPE (value)));
}

unsigned
context_layout::input (tree value)
{
  bool is_known;
  unsigned &offset = m_inputs.get_or_insert (value, &is_known);
  if (!is_known)
    initial_values.safe_push ({ offset = allocate_for (value), value });
  return offset;
}

unsigned
context_layout::state (gphi *phi)
{
  bool is_known;
  unsigned &offset = m_states.get_or_insert (phi, &is_known);
  if (!is_known)
    initial_values.safe_push (
        { offset = allocate_for (gimple_phi_result (phi)),
          PHI_ARG_DEF_FROM_EDGE (
              phi, loop_preheader_edge (gimple_bb (phi)->loop_father)) });
  return offset;
}

unsigned
context_layout::output (tree value)
{
  bool is_known;
  unsigned &offset = m_outputs.get_or_insert (value, &is_known);
  if (!is_known)
    offset = allocate_for (value);
  return offset;
}

}
