/* What there is to watch in a statement.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/touch.h"

namespace dswp
{

/* A read or write of SIZE bytes at ADDRESS.  */
struct effect
{
  bool is_write;
  /* Whether it can be watched only once the statement is done.  */
  bool is_late;
  tree address, size;
  /* What the source calls it, or null; and see struct origin.  */
  tree reference, root;
  realm where;
};

struct effects
{
  explicit effects (gimple *statement);

  auto_vec<effect> accesses;
  /* Whether it runs code that only a profile can tell about.  */
  bool is_call = false;
  /* The size of the new object that it returns, or null.  */
  tree allocated = NULL_TREE;
  double cycles;
};

/* Whether OBJECT is a variable in the current function's frame.  */
bool is_in_frame (tree object);

}
