/* Recognizing a function that walks a tree by calling itself.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef DSWP_PLUGIN_RECURSION_WALK_H
#define DSWP_PLUGIN_RECURSION_WALK_H

#include "plugin/gcc.h"

namespace dswp
{

/* Whether STATEMENT, of FUNCTION, calls that function.  */
bool is_self_call (const gimple *statement, tree function);

/* Whether the current function, which is not yet in SSA form, is such a walk,
   keeps all its variables in registers, and has enough to do at each node.  */
bool is_heavy_walk ();

}

#endif
