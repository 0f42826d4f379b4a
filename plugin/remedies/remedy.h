/* Remedies: ways to remove possible dependences.  Each has a file.  One that
   has a price is offered for a pair of accesses, and a plan may take it up.
   One that is always worth having is applied to the graph outright.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/analysis/access.h"

namespace dswp
{

struct candidate;
class stage_frame;
class emitter;

/* A check for the runtime to make before the loop.  */
struct requirement
{
  dswp_check_kind kind;
  const footprint *first;
  const footprint *second;
};

/* What carries out a remedy, if a plan takes it up.  */
struct remedy_code
{
  explicit remedy_code (requirement needed) : check (needed) {}
  virtual ~remedy_code () = default;

  /* Add to CODE what must run before the remedy's node.  */
  virtual void
  emit (stage_frame &, emitter &) const
  {
  }

  /* Its FIRST is null if there is none.  */
  const requirement check;
};

/* An offer to remove the carried edges between two accesses.  */
struct cure
{
  unsigned remedy = NO_INDEX;
  bool covers_same_iteration = false;
};

/* The cheapest cure for a pair of accesses of LOOP, if there is one.  */
cure find_cure (candidate &loop, access &one, access &other);
cure offer_range (candidate &loop, access &one, access &other);
cure offer_watch (candidate &loop, access &one, access &other);
cure offer_inspection (candidate &loop, access &one, access &other);
cure offer_claim (candidate &loop, access &one, access &other);
cure offer_read_ahead (candidate &loop, access &one, access &other);

/* The number of a remedy that is just CHECK, added if it is new.  */
unsigned add_check_remedy (candidate &loop, remedy description,
                           requirement check);

/* The footprint that a guard would use for MADE, which must have one.  */
const footprint *guarded_footprint (candidate &loop, access &made);

/* Give each stage its own copy of the variables that live in one iteration,
   and each thread its own of the areas that every iteration fills anew.  */
void make_variables_private (candidate &loop);
void find_scratch_areas (candidate &loop);

/* Likewise for arrays of variable length, or refuse the loop.  */
bool keep_stack_arrays (candidate &loop);

/* Let stages that may be undone store to small local arrays.  */
void find_restorable_variables (candidate &loop);

/* Find out whether LOOP is a walk that visits no node twice; and then whether
   ONE and OTHER meet only within an iteration for that reason.  */
void find_walks (candidate &loop);
bool keep_to_own_node (const candidate &loop, const access &one,
                       const access &other);

/* Let the plan run loads past an exit; and have those that it does checked. */
void let_loads_run_ahead (candidate &loop);
void require_readable_loads (candidate &loop);

/* Whether the loop around ROWS does nothing but repeat it; and whether its
   accesses call for a lag, which the guard can then find.  */
bool repeats_unchanged (candidate &rows);
bool require_lags (candidate &rows);

/* Have the doubtful invariants of LOOP checked, or refuse it.  */
bool require_invariance (candidate &loop);

/* Have each stream checked to be on a file, or refuse the loop.  */
bool require_plain_streams (candidate &loop);

}
