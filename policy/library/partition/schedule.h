/* Scheduling a DAG's components on a processor of unlimited width.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/graph/dag.h"

struct slot
{
  /* How long the component takes.  */
  double cycles;
  /* When it begins if scheduled from the top down, and from the bottom up.  */
  double earliest;
  double latest;
};

/* Complete the SLOTS, one for each component of DAG and zero but for their
   cycles.  Return the length of the critical path.  */
double schedule_components (const struct dag *dag, struct slot *slots);
