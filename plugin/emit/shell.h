/* The loop of a stage, without its body: counting the iterations of a block,
   the values that go round it, and the ways out.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/emit/frame.h"

namespace dswp
{

class stage_shell
{
public:
  stage_shell (stage_frame &frame, unsigned stage);

  /* Give the header its copy of PHI.  */
  void carry (gphi *phi);

  /* Whether the block says that this iteration leaves by EXIT.  */
  tree is_signalled (edge exit) const;
  /* A new block, after that of CODE, that does what taking EXIT calls for.  */
  basic_block leave_by (const emitter &code, edge exit) const;

  /* End the iteration in CODE.  FINAL_EXIT, unless it is null, is a signalled
     exit that stands last in the body and has not been tested.  */
  void close (emitter &code, edge final_exit);

  const emitter header;
  /* The number of the iteration within its block.  */
  const tree index;

private:
  /* A phi of the header.  */
  struct carried
  {
    gphi *phi;
    tree initial;
    /* Its next value is its own plus STEP, or if that is null, NEXT.  */
    tree step;
    tree next;
    /* For state, where it waits for the next block.  */
    tree slot;
    /* Null unless it is the block's part of a reduction.  */
    const reduction *total;
  };

  void carry_induction (gphi *phi, const affine_iv &evolution);
  tree takes (edge exit) const;
  void add_to_total (const emitter &code, const reduction &total,
                     tree part) const;
  void store_outputs (const emitter &code, edge exit, bool with_totals) const;
  void note_error (emitter &code) const;

  stage_frame &m_frame;
  const candidate &m_loop;
  const unsigned m_stage;
  const tree m_count;
  auto_vec<carried> m_carried;
};

}
