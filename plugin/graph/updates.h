/* Updates in memory: a load, one kind of associative operation, and a store to
   the same place, as in "a[k] += x".
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/gcc.h"

namespace dswp
{

/* The operation by which STATEMENT folds something into its operand SO_FAR,
   with subtraction as PLUS_EXPR; NOP_EXPR if it only converts that; or else
   ERROR_MARK.  */
tree_code folding_code (gimple *statement, tree so_far);

/* Fold the code NEXT into *CODE, and return whether they agree.  */
bool continue_folding (tree_code *code, tree_code next);

/* The operation of the update that STATEMENT loads or stores for, or else
   ERROR_MARK.  Nothing else uses the values on the way.  */
tree_code update_code (gimple *statement);

inline bool
is_part_of_update (gimple *statement)
{
  return update_code (statement) != ERROR_MARK;
}

}
