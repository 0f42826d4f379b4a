/* What a statement does, as far as that bears on moving it to another thread.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/touch.h"

namespace dswp
{

struct behaviour
{
  /* Why it cannot be moved, as a predicate such as "uses asm"; or empty.  */
  std::string obstacle;
  /* A set of enum node_flag.  */
  unsigned flags = 0;
  /* Whether it may need much stack.  */
  bool is_deep = false;
  /* Whether it calls malloc or free, and one of the family of printf.  */
  bool allocates = false;
  bool formats = false;
  /* Whether CYCLES, those of a callee, may be far too few.  */
  bool is_open_ended = false;
  double cycles = 0;
  auto_vec<touch> touches;
};

/* Describe STATEMENT in RESULT, and return whether it can be moved.  */
bool examine (gimple *statement, behaviour *result);

}
