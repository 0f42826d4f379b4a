/* Sending and receiving values in a stage.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/emit/frame.h"

namespace dswp
{

/* The traffic of one block of the original loop.  */
class block_traffic
{
public:
  /* INDEX counts the iterations of the stage's loop from 0.  */
  block_traffic (stage_frame &frame, bool is_inner, tree index);

  /* The value of NODE, of TYPE, from its channel.  */
  tree receive (const emitter &code, unsigned node, tree type);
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
