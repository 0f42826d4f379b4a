/* Undoing a rotation.  Where the first value of an expression is a constant,
   GCC computes each later one at the end of the iteration before:

     x = 0;  for (;;) { use (x);  if (++i == n) break;  x = sin (i * h); }

   That looks like state, but the end of one iteration is the start of the
   next. So stages compute it there, in every iteration but the first.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/body.h"

namespace dswp
{

struct rotation
{
  /* Whether STATEMENT is one of PHIS or of STATEMENTS.  */
  bool has (gimple *statement) const;

  /* What OPERAND of one of STATEMENTS is once that has moved.  */
  tree input_for (tree operand) const
  {
    return inputs.contains (operand) ? inputs.at (operand) : operand;
  }

  /* The statements of BLOCK, in BODY, as stages have them.  */
  auto_vec<gimple *> statements_in (const loop_body &body,
                                    basic_block block) const;

  /* The statements of the latch that move, in order, and the phis of the
     header that take their results.  */
  std::vector<gimple *> statements, phis;
  /* Their other operands from the loop, in terms of the next iteration's phis.
   */
  std::map<tree, tree> inputs;
};

/* It is empty unless a call moves, since a stage can carry cheaper values.  */
rotation find_rotation (const loop_body &body);

}
