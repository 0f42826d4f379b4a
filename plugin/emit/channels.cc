/* Channels.  A value of the loop itself goes in an array, at the index of its
   iteration.  The values of a block in an inner loop go in streams, at a
   cursor that counts the runs of that block.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/emit/channels.h"
#include "plugin/passes.h"

namespace dswp
{

namespace
{

/* A pointer type under which CHANNEL aliases nothing else.  */
tree
alias_type_of (unsigned channel)
{
  static tree types[DSWP_MAX_CHANNELS];
  if (!types[channel])
    {
      tree unique = make_node (RECORD_TYPE);
      layout_type (unique);
      TYPE_ALIAS_SET (unique) = new_alias_set ();
      types[channel] = keep_alive (build_pointer_type (unique));
    }
  return types[channel];
}

}

block_traffic::block_traffic (stage_frame &frame, bool is_inner, tree index)
    : m_frame (frame), m_is_inner (is_inner),
      m_position (is_inner ? NULL_TREE : index)
{
}

tree
block_traffic::position ()
{
  if (!m_position)
    {
      m_position = create_tmp_reg (sizetype, "cursor");
      m_frame.entry.store (m_position, size_zero_node);
    }
  return m_position;
}

tree
block_traffic::element (const emitter &code, unsigned node, tree type)
{
  const unsigned channel = m_frame.layout.channel_of (node);
  tree array = m_frame.entry.load (
      m_frame.block_word (WORD (dswp_block, channels) + channel,
                          ptr_type_node),
      ptr_type_node);
  type = storage_type (type);
  tree address = code.value (fold_build_pointer_plus (
      array, size_binop (MULT_EXPR, position (), TYPE_SIZE_UNIT (type))));
  return memory_at (address, 0, type, alias_type_of (channel));
}

tree
block_traffic::receive (const emitter &code, unsigned node, tree type)
{
  return code.load (element (code, node, type), type);
}

void
block_traffic::send (emitter &code, unsigned node, tree value)
{
  if (m_is_inner && !std::exchange (m_has_room, true))
    {
      tree capacity = m_frame.entry.load (
          m_frame.block_word (WORD (dswp_block, capacity)), sizetype);
      m_frame.stop_if (code, compare (EQ_EXPR, position (), capacity),
                       DSWP_OVERFLOW);
    }
  code.store (element (code, node, TREE_TYPE (value)), value);
}

void
block_traffic::advance (const emitter &code) const
{
  if (m_is_inner && m_position)
    code.store (m_position, size_binop (PLUS_EXPR, m_position, size_one_node));
}

}
