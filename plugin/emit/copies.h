/* Accesses that go to a copy: of a scratch area, or a snapshot.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/emit/frame.h"

namespace dswp
{

class stage_copies
{
public:
  /* INDEX counts the iterations of the loop of STAGE from 0.  */
  stage_copies (stage_frame &frame, unsigned stage, tree index)
      : m_frame (frame), m_loop (frame.layout.loop), m_stage (stage),
        m_index (index)
  {
  }

  /* Add the snapshot to CODE, if this stage takes it in BLOCK before
     STATEMENT, which is null at the end.  */
  void take_snapshot (const emitter &code, basic_block block,
                      gimple *statement);

  /* Adjust COPY, the translation of ORIGINAL, which is about to join CODE.  */
  void redirect (const emitter &code, gimple *original, gimple *copy);

private:
  bool takes_snapshot () const;
  tree snapshot_address ();
  tree distance_for (gimple *statement, tree pointer);

  stage_frame &m_frame;
  const candidate &m_loop;
  const unsigned m_stage;
  const tree m_index;
};

}
