/* Choosing a plan by a policy's learned values.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/choice/policy.h"
#include "policy/library/partition/partition.h"

struct informed_choice
{
  struct choice choice;
  /* The factor on its plan's estimates.  */
  double correction;
  enum grain grain;
  /* The block size for that, or 0.  */
  unsigned block;
  bool prefetch;
};

/* Choose for GRAPH, which ANALYSIS made.  As with partition, the plan has
   passed plan_check, and the caller clears it.  */
struct informed_choice policy_choose (const struct policy *policy,
                                      const struct loop_graph *graph,
                                      enum analysis analysis);
