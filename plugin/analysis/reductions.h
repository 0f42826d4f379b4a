/* Values into which a loop only folds others, by one associative operation: in
   a register, as in "sum += x", or in memory, as in "a[k] += x".
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/statements.h"

namespace dswp
{

struct reduction
{
  /* With subtraction as PLUS_EXPR, and MAX_EXPR for "if (x > best) best = x"
     in any direction.  It is NOP_EXPR if the value is only handed on.  */
  tree_code code = NOP_EXPR;
  /* The values that lead from the phi back to it, its own first.  */
  std::vector<tree> values;
  /* The statements that keep its variable up to date.  */
  std::vector<gimple *> stores;
};

/* The reduction of PHI, in the header of a loop, if it is one.  */
std::optional<reduction> find_reduction (gphi *phi);

/* The operation of the update in memory that STATEMENT loads or stores for, or
   else ERROR_MARK.  Nothing else uses the values on the way.  */
tree_code update_code (gimple *statement);

}
