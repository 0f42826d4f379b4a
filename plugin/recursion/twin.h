/* Writing a recursive function again as a loop with an explicit stack.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/twin-switch.h"

namespace dswp
{

/* Make and return the twin of the current function, a walk.  While the
   variable SWITCH_ON is zero, the twin just calls that function.  Otherwise it
   does so from that depth down.  */
tree make_twin (tree switch_on);

}
