/* Seeded random graphs and plans.  POSIX fixes the sequence of lrand48, so a
   seed gives the same graph everywhere.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "testsuite/policy/random.h"
#include "policy/library/plan/build.h"
#include <stdlib.h>

constexpr int MOST_INPUTS = 3;
constexpr int MOST_EXTRA_CYCLES = 300;
constexpr int MOST_INNER_TRIPS = 40;
constexpr int MOST_RANDOM_STAGES = 4;
/* Odds, as one in so many.  */
constexpr int FLAG_ODDS = 20;
constexpr int RARE_EDGE_ODDS = 8;
constexpr int HEAVY_ODDS = 4;

unsigned
random_below (unsigned limit)
{
  return lrand48 () % limit;
}

static bool
one_in (unsigned count)
{
  return random_below (count) == 0;
}

static unsigned
random_flags (void)
{
  unsigned flags = 0;
  for (unsigned flag = 1; flag < NODE_FLAGS_END; flag <<= 1)
    if (one_in (FLAG_ODDS))
      flags |= flag;
  flags &= ~NODE_SIGNALLED;
  if ((flags & NODE_EXIT) && one_in (2))
    flags |= NODE_SIGNALLED;
  return flags;
}

static void
add_node (struct loop_graph *graph)
{
  struct node node = { .frequency = 1, .size = sizeof (double) };
  node.operation = random_below (OPERATION_COUNT);
  node.flags = random_flags ();
  node.line = graph->node_count;
  if (node.flags & NODE_INNER)
    node.frequency = (1 + random_below (MOST_INNER_TRIPS)) / 3.0;
  if (one_in (HEAVY_ODDS))
    node.extra_cycles = random_below (MOST_EXTRA_CYCLES);
  graph_add_node (graph, node);
}

static void
add_edge (struct loop_graph *graph, unsigned from, unsigned to,
          enum edge_kind kind, bool carried)
{
  graph_add_edge (graph, (struct dependence){ .from = from,
                                              .to = to,
                                              .kind = kind,
                                              .carried = carried,
                                              .remedy = NO_INDEX });
}

/* Let NODE and an EARLIER one perhaps touch the same memory.  */
static void
add_conflict (struct loop_graph *graph, unsigned earlier, unsigned node)
{
  struct dependence edge = {
    .from = earlier, .to = node, .kind = EDGE_MEMORY, .remedy = NO_INDEX
  };
  edge.possible = one_in (2);
  if (edge.possible)
    {
      struct remedy remedy = { random_below (REMEDY_KIND_COUNT), earlier, 1 };
      if (remedy.kind == REMEDY_RANGE)
        remedy = (struct remedy){ REMEDY_RANGE, NO_INDEX, 0 };
      edge.remedy = graph_add_remedy (graph, remedy);
    }
  graph_add_edge (graph, edge);
  edge.from = node;
  edge.to = earlier;
  edge.carried = true;
  if (one_in (2))
    graph_add_edge (graph, edge);
}

static void
add_edges (struct loop_graph *graph, unsigned node)
{
  const unsigned flags = graph->nodes[node].flags;
  if (flags & NODE_STATE)
    add_edge (graph, random_below (graph->node_count), node, EDGE_DATA, true);
  if (node == 0)
    return;
  for (unsigned input = random_below (MOST_INPUTS + 1); input-- > 0;)
    add_edge (graph, random_below (node), node, EDGE_DATA, false);
  if (one_in (RARE_EDGE_ODDS))
    add_edge (graph, random_below (node), node, EDGE_CONTROL, false);
  if (one_in (RARE_EDGE_ODDS))
    add_conflict (graph, random_below (node), node);
  if (one_in (2 * RARE_EDGE_ODDS))
    add_edge (graph, node - 1, node, EDGE_TOGETHER, false);
  /* The back edge of an inner loop.  */
  if ((flags & NODE_INNER) && one_in (2))
    add_edge (graph, node, random_below (node), EDGE_DATA, false);
}

struct loop_graph
random_graph (unsigned seed)
{
  srand48 (seed);
  struct loop_graph graph = {};
  for (unsigned count = random_below (MOST_RANDOM_NODES + 1); count-- > 0;)
    add_node (&graph);
  for (unsigned node = 0; node < graph.node_count; node++)
    add_edges (&graph, node);
  return graph;
}

static int
compare_stages (const void *first, const void *second)
{
  return *(const unsigned char *)first - *(const unsigned char *)second;
}

static struct plan
random_plan (const struct loop_graph *graph, bool forward)
{
  struct dag dag = dag_build (graph, random_below (REMEDY_KIND_COUNT + 1));
  unsigned char stage_of[MOST_RANDOM_NODES];
  const unsigned stages = 1 + random_below (MOST_RANDOM_STAGES);
  for (unsigned index = 0; index < dag.component_count; index++)
    stage_of[index] = random_below (stages);
  if (forward)
    qsort (stage_of, dag.component_count, sizeof *stage_of, compare_stages);
  const struct plan plan = plan_build (
      &dag, (struct cut){ stage_of, random_below (ORDER_ALL + 1) });
  dag_release (&dag);
  return plan;
}

struct plan
random_forward_plan (const struct loop_graph *graph)
{
  return random_plan (graph, true);
}

struct plan
random_wild_plan (const struct loop_graph *graph)
{
  return random_plan (graph, false);
}
