/* What a loop carries from one iteration to the next in registers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/gcc.h"

namespace dswp
{

struct recurrence
{
  explicit recurrence (gphi *phi);

  /* Whether any iteration computes with what an earlier one left.  */
  bool is_state;
  /* Whether that is only a load that GCC has moved an iteration ahead.  */
  bool is_reload = false;
  /* The operation, if it is a reduction; or else ERROR_MARK.  */
  tree_code update = ERROR_MARK;
  /* For a reduction, the statements that keep its variable up to date.  */
  std::vector<gimple *> stores;
};

/* Whether BRANCH, which may leave its loop, follows from the count of the
   iterations and from memory at fixed places.  */
bool is_counted_exit (gimple *branch);

}
