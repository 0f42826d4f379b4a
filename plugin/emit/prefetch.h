/* The prefetches in a stage.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/emit/frame.h"

namespace dswp
{

/* Whether STAGE has a second version, which prefetches what it sees coming.
   The first then does no prefetching at all.  */
bool can_look_ahead (const pipeline_layout &layout, unsigned stage);

/* Whether STAGE runs the link of a walk, in order.  */
bool keeps_trail (const pipeline_layout &layout, unsigned stage);

class stage_prefetcher
{
public:
  stage_prefetcher (stage_frame &frame, unsigned stage, bool looks_ahead);

  /* Add to CODE what goes before the copy of STATEMENT.  */
  void precede (const emitter &code, gimple *statement);
  /* Add what goes after the statements of BLOCK.  Only this splits a block, so
     that products and sums are fused as they would have been.  */
  void follow (emitter &code, basic_block block);

private:
  void prefetch_siblings (const emitter &code, tree node) const;
  tree index_ahead (const emitter &code, const gather &stream) const;
  void prefetch_gathers (const emitter &code, basic_block block) const;
  void step_along_trail (emitter &code) const;

  stage_frame &m_frame;
  const foresight &m_sight;
  const unsigned m_stage;
  const bool m_looks_ahead;
  /* The block's window, or null if this stage keeps no trail.  */
  const tree m_window;
  /* The addresses of the node in hand, and of its payloads.  */
  auto_vec<tree> m_visited;
};

}
