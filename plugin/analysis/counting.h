/* Trip counts and induction variables.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/gcc.h"

namespace dswp
{

/* An exit that is taken in a known iteration, unless another comes first.  */
struct trip_count
{
  /* Whether working it out would cost too much at each entry.  */
  bool is_expensive () const;

  /* Null if the loop has none.  */
  edge exit = nullptr;
  /* That iteration, counted from 0, provided that ASSUMPTION holds and that
     AT_ONCE does not.  If AT_ONCE holds, it is the first.  */
  tree last_index = NULL_TREE;
  tree assumption = NULL_TREE;
  tree at_once = NULL_TREE;
  /* The first value of the variable that it tests, or null; and if that has a
     constant STEP, the value that it is to reach.  */
  tree start = NULL_TREE;
  tree bound = NULL_TREE;
  HOST_WIDE_INT step = 0;
};

trip_count count_trips (class loop *loop);

/* An upper bound on the last iteration of LOOP, or null.  */
tree last_index_of (class loop *loop);

/* Whether LOOP makes few iterations whatever values it is given.  GCC's own
   bounds hold only for executions that the program really makes.  */
bool is_always_short (class loop *loop);

/* Drop the counts of the current function.  */
void forget_counts ();

/* If EXPRESSION stays the same in LOOP, put it in terms of what is known
   before that, and return true.  Before the root, only the parameters are
   known.  */
bool hoist (class loop *loop, tree *expression);

/* Likewise for the operands of EXPRESSION, which may itself be unsafe there.
 */
bool hoist_operands (class loop *loop, tree *expression);

/* Whether EXPRESSION grows by the same amount in each iteration of LOOP, and
   can be worked out before it.  If so, describe it in RESULT.  */
bool is_affine (class loop *loop, tree expression, affine_iv *result);

}
