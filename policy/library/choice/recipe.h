/* A recipe: the few choices from which a plan is built again.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/plan/build.h"
#include <stdint.h>

/* The digits of a cut.  */
#define STAGE_DIGITS "0123456789abcdef"

struct recipe
{
  /* See struct dag.  */
  unsigned remedy_kinds;
  enum ordering ordering;
  /* A digit for each component, which is its stage; or null for no recipe.
     The recipe owns it.  */
  char *cut;
};

unsigned recipe_stage (const struct recipe *recipe, unsigned component);

/* The plan that RECIPE gives for GRAPH, if that is a pipeline and passes
   plan_check; and otherwise an empty one.  */
struct plan recipe_follow (const struct loop_graph *graph,
                           const struct recipe *recipe);

/* The recipe for CUT of DAG.  */
struct recipe recipe_for_cut (const struct dag *dag, struct cut cut);

/* The recipe with the cheapest remedies that gives PLAN, which is legal.  */
struct recipe recipe_for_plan (const struct loop_graph *graph,
                               const struct plan *plan);

/* A number that plans share if they lead to the same code.  */
uint64_t plan_signature (const struct loop_graph *graph,
                         const struct plan *plan);
