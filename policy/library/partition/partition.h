/* Choosing a plan for a loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/plan/build.h"
#include "policy/library/plan/check.h"

enum partitioner
{
  /* The best plan by the cost model.  */
  PARTITIONER_COST,
  /* Baselines, with ordered stages only.  */
  PARTITIONER_STRAIGHT,
  PARTITIONER_GREEDY,
  PARTITIONER_COUNT
};

extern const char *const partitioner_names[PARTITIONER_COUNT];

enum verdict
{
  VERDICT_PIPELINE,
  /* An iteration is too little work to share.  */
  VERDICT_TOO_LIGHT,
  /* One recurrence holds most of the work.  */
  VERDICT_RECURRENCE,
  /* The plans that would gain are not exact.  */
  VERDICT_FLAWED,
  /* Passing values would cost more than threads gain.  */
  VERDICT_NO_GAIN
};

struct choice
{
  enum verdict verdict;
  /* The best legal pipeline, whatever the verdict, or an empty plan.  It has
     passed plan_check.  */
  struct plan plan;
  /* For VERDICT_RECURRENCE, an edge that closes it, or null if the work
     belongs to the calling thread; and one of its nodes.  */
  const struct dependence *edge;
  unsigned node;
  /* For VERDICT_FLAWED, what is wrong with the best of them.  */
  struct flaw flaw;
};

/* Choose a plan for GRAPH.  The caller clears it.  */
struct choice partition (const struct loop_graph *graph,
                         enum partitioner partitioner);

/* One who is shown each pipeline that a partitioner tries, unchecked.  */
struct observer
{
  void (*see) (void *data, const struct dag *dag, struct cut cut,
               const struct plan *plan);
  void *data;
};

/* The same as partition, with an OBSERVER or null.  */
struct choice partition_observed (const struct loop_graph *graph,
                                  enum partitioner partitioner,
                                  const struct observer *observer);

/* The estimated speedup of PLAN, weighted toward few threads.  */
double plan_score (const struct plan *plan);

/* Whether PLAN is worth its code, if its estimates are multiplied by
   CORRECTION.  */
bool plan_gains (const struct loop_graph *graph, const struct plan *plan,
                 double correction);

/* Whether a loop that PLAN pipelines would use many threads well, so that its
   inner loops are no better candidates.  */
bool plan_scales (const struct plan *plan);
