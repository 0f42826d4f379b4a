/* Writing a recursive function again as a loop with an explicit stack.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef DSWP_PLUGIN_RECURSION_TWIN_H
#define DSWP_PLUGIN_RECURSION_TWIN_H

#include "plugin/gcc.h"

namespace dswp
{

/* Make and return the twin of the current function, a heavy walk.  While the
   variable SWITCH_ON is zero, the twin just calls that function.  */
tree make_twin (tree switch_on);

}

#endif
