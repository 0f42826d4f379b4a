/* The memory cost model.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/graph/misses.h"
#include <sys/param.h>

/* A miss takes this many cycles, and a core has at most so many in flight.  */
constexpr double miss_cycles = 400;
constexpr double most_misses = 16;
/* The work that an out-of-order core looks through for further misses.  */
constexpr double lookahead_cycles = 80;
/* What one core gets from memory at consecutive addresses.  */
constexpr double bytes_per_cycle = 5;
/* The share of gathers, over all programs, that is taken to miss.  */
constexpr double missing_share = 0.05;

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
      = demand.gathers * lookahead_cycles / MAX (demand.cycles, 1);
  return MIN (MAX (seen, 1), most_misses);
}

enum bound
demand_bound (struct demand demand)
{
  const double latency
      = (demand.chases + demand.gathers / overlap (demand)) * miss_cycles;
  const double bandwidth
      = (demand.chases + demand.gathers) * miss_cycles / most_misses
        + demand.streamed_bytes / bytes_per_cycle;
  if (demand.cycles >= MAX (latency, bandwidth))
    return BOUND_COMPUTE;
  return latency > bandwidth ? BOUND_LATENCY : BOUND_BANDWIDTH;
}

double
gather_stall (struct demand demand)
{
  return missing_share * miss_cycles / overlap (demand);
}
