/* The graph of a loop or function as it was seen to run, and its computational
   units.  DiscoPoP (Li and others, 2014) calls a stretch of code that
   reads, computes and writes a unit.  Here one is a recurrence, an inner loop,
   a call or a result, with the statements that serve it alone.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/plan/plan.h"
#include "policy/report/analysis/carried.h"

/* Whether a dependence is to count.  */
typedef bool carried_filter (const struct carried *carried);

struct unit
{
  /* Its heaviest point.  */
  unsigned point;
  /* Its part of the region's time.  */
  double share;
  bool is_sequential;
};

struct units
{
  /* A node for each unit, in an order that its edges within an iteration
     follow.  */
  struct loop_graph graph;
  struct unit *members;
  /* The part of the time that the heaviest recurrence takes, and the cycles of
     an iteration that are outside it.  */
  double sequential_share, other_cycles;
};

/* The units of REGION, if of those in SET, which may be null, the dependences
   that pass COUNTS hold between its iterations.  */
struct units find_units (unsigned region, const struct carried_set *set,
                         carried_filter *counts);
void units_release (struct units *units);

/* By node of GRAPH, to be freed: whether NODE leads to it; or with IS_BACKWARD
   whether it leads to NODE.  */
bool *find_relatives (const struct loop_graph *graph, unsigned node,
                      bool is_backward);
