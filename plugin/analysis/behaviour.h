/* What a statement does, as far as that bears on moving it to another thread.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/touch.h"

namespace dswp
{

/* What running some code may take.  */
struct demands
{
  void operator|= (const demands &other);

  bool deep_stack = false;
  /* A call of malloc or free, and one of the family of printf.  */
  bool allocator = false;
  bool formatting = false;
  /* Far more cycles than are estimated.  */
  bool unknown_time = false;
};

struct behaviour
{
  /* Why it cannot be moved, as a predicate such as "uses asm"; or empty.  */
  std::string obstacle;
  /* A set of enum node_flag.  */
  unsigned flags = 0;
  demands needs;
  double cycles = 0;
  std::vector<touch> touches;
};

/* Describe STATEMENT in RESULT, and return whether it can be moved.  */
bool examine (gimple *statement, behaviour *result);

}
