/* The prefetches in a stage.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/outline/frame.h"

namespace dswp
{

class stage_prefetcher
{
public:
  stage_prefetcher (stage_frame &frame, bool looks_ahead);

  /* Add to CODE what goes before the copy of STATEMENT, and after the
     statements of BLOCK.  */
  void precede (const emitter &code, gimple *statement);
  void follow (emitter &code, basic_block block);

private:
  tree index_ahead (const emitter &code, const gather &stream) const;
  void step_along_trail (emitter &code) const;

  stage_frame &m_frame;
  const expected_misses &m_misses;
  const bool m_looks_ahead;
  /* The block's window, or null if this stage keeps no trail.  */
  tree m_window = NULL_TREE;
  /* The addresses of the node in hand, and of its payloads.  */
  std::vector<tree> m_visited;
};

}
