/* How values change from one iteration to the next: invariants, induction
   variables and trip counts.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/support/statements.h"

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
  /* Whether it is known to go up in ones, and never to pass that.  */
  bool stays_below = false;
};

/* GCC's scalar evolutions, and what follows from invariants that those do not
   know of.  */
class evolutions
{
public:
  /* Whether VALUE is an SSA name that is set in LOOP, and no invariant.  */
  bool varies_in (const class loop *loop, tree value) const;

  trip_count count_trips (class loop *loop) const;
  /* An upper bound on the last iteration of LOOP, or null.  */
  tree last_index_of (class loop *loop) const;
  /* Whether LOOP makes few iterations whatever values it is given.  GCC's own
     bounds hold only for executions that the program really makes.  */
  bool is_always_short (class loop *loop) const;

  /* If EXPRESSION stays the same in LOOP, put it in terms of what is known
     before that, and return true.  Before the root, only the parameters are
     known.  */
  bool hoist (class loop *loop, tree *expression) const;
  /* Likewise for the operands of EXPRESSION, which may itself be unsafe there.
   */
  bool hoist_operands (class loop *loop, tree *expression) const;

  /* How EXPRESSION grows, if by the same amount in each iteration of LOOP, and
     if that can be worked out before it.  */
  std::optional<affine_iv> affine (class loop *loop, tree expression) const;

  /* Takes one term of a sum, with its scale in sizetype, or declines it.  */
  using term_taker = std::function<bool (tree term, tree scale)>;
  /* Offer EXPRESSION to TAKE, or else its terms, and theirs in turn.  Their
     scales stay the same in LOOP, and their sum is right in the low BITS.
     Return whether all were taken.  */
  bool split_sum (class loop *loop, tree expression, unsigned bits,
                  const term_taker &take) const;

  /* See invariants.h.  They count as known before the loop that is being
     analysed.  */
  std::set<tree> invariants;

private:
  std::optional<affine_iv> affine_term (class loop *loop, tree term,
                                        unsigned bits) const;
  trip_count count_by_invariant (class loop *loop, edge exit) const;
};

/* Whether EXPRESSION can be evaluated where the program would not have.  */
bool is_safe_early (tree expression);

/* Drop the counts of the current function.  */
void forget_counts ();

}
