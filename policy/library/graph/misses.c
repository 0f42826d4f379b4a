/* The memory cost model.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/graph/misses.h"
#include <sys/param.h>

void
demand_add (struct demand *demand, const struct node *node)
{
  demand->cycles
      += node->frequency
         * (node->extra_cycles + operation_costs[node->operation].issue);
  if (node->flags & NODE_CHASES)
    demand->chases += node->frequency;
  else if (node->flags & NODE_GATHERS)
    demand->gathers += node->frequency;
  else if (node->operation == OPERATION_LOAD)
    demand->streamed_bytes += node->frequency * node->size;
}

struct demand
demand_of (const struct loop_graph *graph)
{
  struct demand demand = {};
  for (unsigned node = 0; node < graph->node_count; node++)
    demand_add (&demand, &graph->nodes[node]);
  return demand;
}

/* How many gathers the core overlaps unaided.  */
static double
overlap (struct demand demand)
{
  const double seen
      = demand.gathers * miss_lookahead_cycles / MAX (demand.cycles, 1);
  return MIN (MAX (seen, 1), most_misses_in_flight);
}

enum bound
demand_bound (struct demand demand)
{
  const double latency
      = (demand.chases + demand.gathers / overlap (demand)) * miss_cycles;
  const double bandwidth
      = (demand.chases + demand.gathers) * miss_cycles / most_misses_in_flight
        + demand.streamed_bytes / streamed_bytes_per_cycle;
  if (demand.cycles >= MAX (latency, bandwidth))
    return BOUND_COMPUTE;
  return latency > bandwidth ? BOUND_LATENCY : BOUND_BANDWIDTH;
}

double
gather_stall (struct demand demand)
{
  return gather_miss_share * miss_cycles / overlap (demand);
}
