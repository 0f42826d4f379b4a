/* Channels.  A value of the loop itself goes in an array, at the index of its
   iteration.  The values of a block in an inner loop go in streams, at a
   cursor that counts the runs of that block.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/outline/channels.h"
#include "plugin/support/pass.h"

namespace dswp
{

/* A pointer type under which CHANNEL aliases nothing else.  */
static tree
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

tree
block_traffic::position ()
{
  if (!m_position)
    m_frame.entry.store (m_position = create_tmp_reg (sizetype, "cursor"),
                         size_zero_node);
  return m_position;
}

tree
block_traffic::element (const emitter &code, unsigned node, tree type)
{
  type = storage_type (type);
  return memory_at (code.value (m_frame.channel_address (
                        node, position (), TYPE_SIZE_UNIT (type))),
                    0, type,
                    alias_type_of (m_frame.plan.channel_numbers.at (node)));
}

void
block_traffic::send (emitter &code, unsigned node, tree value)
{
  if (m_is_inner && !std::exchange (m_has_room, true))
    stage_frame::stop_if (
        code,
        compare (EQ_EXPR, position (),
                 m_frame.read_block (WORD (dswp_block, capacity))),
        DSWP_OVERFLOW);
  code.store (element (code, node, TREE_TYPE (value)), value);
}

void
block_traffic::advance (const emitter &code) const
{
  if (m_is_inner && m_position)
    code.store (m_position, plus (m_position, size_one_node));
}

}
