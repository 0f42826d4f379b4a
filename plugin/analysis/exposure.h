/* Uses of a pointer that depend on its value, and not only on what it points
   to.  An object whose address is used so cannot be replaced by a copy.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/gcc.h"

namespace dswp
{

/* The roots of the pointers that STATEMENT stores, returns, turns into
   numbers, or mixes with pointers of another root.  */
auto_vec<tree> roots_exposed_by (gimple *statement);

}
