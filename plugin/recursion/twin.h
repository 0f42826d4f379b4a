/* Writing a recursive function again as a loop with an explicit stack.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/gcc.h"

namespace dswp
{

/* The calls that a twin's stack has room for.  */
constexpr int twin_stack_depth = 64;
/* The limit with which it makes only the first call itself.  */
constexpr int twin_lowest_limit = 2;

/* Make and return the twin of the current function, a walk.  While the
   variable SWITCH_ON is zero, the twin just calls that function.  Otherwise it
   does so from that depth down.  */
tree make_twin (tree switch_on);

}
