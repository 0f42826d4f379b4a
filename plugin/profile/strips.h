/* Innermost loops whose every address is known before they begin.  Those need
   not be watched as they run.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/profile/effects.h"

namespace dswp
{

/* Access number INDEX of STATEMENT.  */
struct strip
{
  gimple *statement;
  unsigned index;
  bool is_write;
  tree address, size, step;
};

struct regular_loop
{
  explicit regular_loop (class loop *loop);

  /* Null if the loop is not of that kind.  */
  tree trips = NULL_TREE;
  /* In the order in which an iteration makes them.  */
  auto_vec<strip> strips;
  /* Those of one iteration.  */
  double cycles = 0;

private:
  bool add_block (basic_block block, edge exit);
};

}
