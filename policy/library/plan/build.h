/* From a cut to a plan.  A partitioner only chooses a stage for each
   component; everything else follows here.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/graph/dag.h"
#include "policy/library/plan/plan.h"

/* Which stages are ordered besides those that must be.  */
enum ordering
{
  ORDER_AS_NEEDED,
  /* Stage 0 if it has an exit, which makes that early.  */
  ORDER_EXITS,
  /* All, as in classic DSWP.  */
  ORDER_ALL
};

struct cut
{
  /* For each component, a stage below DSWP_MAX_STAGES.  Stages that turn out
     to have nothing to do are dropped.  */
  const unsigned char *stage_of;
  enum ordering ordering;
};

/* The plan for CUT.  It has not been checked.  */
struct plan plan_build (const struct dag *dag, struct cut cut);

/* The plan with all of GRAPH in one ordered stage.  Nor has this been.  */
struct plan plan_sequential (const struct loop_graph *graph);
