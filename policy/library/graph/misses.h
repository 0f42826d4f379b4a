/* The memory cost model: what bounds some work, if its data is not in the
   cache.  Zope and Luke (A Shared Memory Parallel Block Streaming Model for
   Irregular Applications, 2018) weigh computing against bandwidth.  This adds
   the misses that a core cannot overlap by itself.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/graph/graph.h"

enum bound
{
  BOUND_COMPUTE,
  BOUND_LATENCY,
  BOUND_BANDWIDTH,
  BOUND_COUNT
};

/* What some nodes ask of the machine in one iteration.  All zero for none.  */
struct demand
{
  /* The cycles to issue them.  */
  double cycles;
  /* Misses that wait for each other, and those that need not.  */
  double chases;
  double gathers;
  /* The bytes that they load from consecutive addresses.  */
  double streamed_bytes;
};

void demand_add (struct demand *demand, const struct node *node);

/* That of all of GRAPH.  */
struct demand demand_of (const struct loop_graph *graph);

enum bound demand_bound (struct demand demand);

/* The cycles that each gather of DEMAND should be expected to stall for, not
   knowing whether it misses.  */
double gather_stall (struct demand demand);
