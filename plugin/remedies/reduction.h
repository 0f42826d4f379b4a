/* Reductions that need no order.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/gcc.h"

namespace dswp
{

struct candidate;

struct reduction
{
  /* In the header.  */
  gphi *phi;
  tree_code code;
};

/* Turn the state of LOOP into reductions where it can be.  */
void find_reductions (candidate &loop);

/* The function that applies CODE atomically to a TYPE, or null.  */
tree atomic_function (tree_code code, tree type);

}
