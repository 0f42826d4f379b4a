/* The loop of a stage, without its body: counting the iterations of a block,
   the values that go round it, and the ways out.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/outline/frame.h"

namespace dswp
{

class block_loop
{
public:
  explicit block_loop (stage_frame &frame);

  /* Give the header its copy of PHI.  */
  void carry (gimple *phi);
  /* Whether the block says that this iteration leaves by EXIT.  */
  tree is_signalled (edge exit) const;
  /* A new block, after that of CODE, that does what taking EXIT calls for.  */
  basic_block leave_by (const emitter &code, edge exit) const;
  /* End the iteration in CODE.  FINAL_EXIT, unless it is null, is a signalled
     exit that stands last in the body and has not been tested.  */
  void close (emitter &code, edge final_exit);

  const emitter header;

private:
  /* A phi of the header.  */
  struct carried
  {
    gphi *phi;
    tree initial;
    /* Its next value is its own plus STEP, or if that is null, NEXT.  */
    tree step;
    tree next = NULL_TREE;
    /* For state, where it waits for the next block; or else of what it is the
       block's part.  */
    tree slot = NULL_TREE;
    const partial_result *part = nullptr;
  };

  void carry_induction (tree result, const affine_iv &evolution);
  tree takes (edge exit) const;
  void merge (const emitter &code, const partial_result &part,
              tree value) const;
  void store_outputs (const emitter &code, edge exit, bool with_parts) const;
  void note_error (emitter &code) const;

  stage_frame &m_frame;
  const loop_facts &m_loop;
  const tree m_count;
  std::vector<carried> m_carried;
};

}
