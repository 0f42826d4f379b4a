/* Sending and receiving values in a stage.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/outline/frame.h"

namespace dswp
{

/* The traffic of one block of the original loop.  */
class block_traffic
{
public:
  block_traffic (stage_frame &frame, bool is_inner)
      : m_frame (frame), m_is_inner (is_inner),
        m_position (is_inner ? NULL_TREE : frame.index)
  {
  }

  /* The value of NODE, of TYPE, from its channel.  */
  tree receive (const emitter &code, unsigned node, tree type)
  {
    return code.load (element (code, node, type), type);
  }
  void send (emitter &code, unsigned node, tree value);
  /* Move on, after all that the block sends and receives.  */
  void advance (const emitter &code) const;

private:
  tree element (const emitter &code, unsigned node, tree type);
  tree position ();

  stage_frame &m_frame;
  const bool m_is_inner;
  /* For an inner block, a variable that is made when first needed.  */
  tree m_position;
  bool m_has_room = false;
};

}
