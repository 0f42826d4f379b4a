/* Building a region's graph from a profile, and grouping its nodes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/report/analysis/units.h"
#include "policy/library/graph/dag.h"
#include <math.h>

/* With less than this part of the time, a statement is not worth a unit.  */
constexpr double light_share = 0.02;

/* The bytes that one unit is taken to pass to the next.  */
constexpr int RESULT_SIZE = 8;

/* A graph with a node for each point that is directly in REGION.  */
struct builder
{
  unsigned region;
  struct loop_graph graph;
  /* By node, and by point.  */
  unsigned *points, *nodes;
  /* The cycles of an iteration: all, and those that the nodes account for.  */
  double cycles, known_cycles;
};

bool *
find_relatives (const struct loop_graph *graph, unsigned node,
                bool is_backward)
{
  bool *is_reached = NEW (bool, graph->node_count);
  is_reached[node] = true;
  for (bool has_grown = true; has_grown;)
    {
      has_grown = false;
      FOR_EACH (edge, graph->edges, graph->edge_count)
        {
          const unsigned next = is_backward ? edge->from : edge->to;
          if (is_reached[is_backward ? edge->to : edge->from]
              && !is_reached[next])
            has_grown = is_reached[next] = true;
        }
    }
  return is_reached;
}

static bool
is_region (unsigned point)
{
  return point_at (point)->kind <= POINT_CALL;
}

static void
add_nodes (struct builder *builder)
{
  const struct site *region = site_at (builder->region);
  const double iterations = fmax (region->iterations, 1);
  builder->cycles = fmax (region->cycles / iterations, 1);
  builder->nodes = NEW (unsigned, profile.site_count);
  builder->points = NEW (unsigned, region->end - builder->region);
  for (unsigned point = builder->region + 1; point < region->end; point++)
    {
      const struct site *site = site_at (point);
      if (site->point.parent != builder->region
          || site->point.kind == POINT_VARIABLE)
        continue;
      const double cycles = site->point.cycles + site->cycles / iterations;
      builder->points[builder->graph.node_count] = point;
      builder->nodes[point] = builder->graph.node_count + 1;
      graph_add_node (&builder->graph,
                      (struct node){ .frequency = 1, .extra_cycles = cycles });
      builder->known_cycles += cycles;
    }
}

/* The node that holds POINT, or NO_INDEX.  */
static unsigned
node_of (const struct builder *builder, unsigned point)
{
  return builder->nodes[child_holding (builder->region, point)] - 1;
}

static void
add_edge (struct builder *builder, unsigned from, unsigned to,
          enum edge_kind kind, bool is_carried)
{
  if (from != NO_INDEX && to != NO_INDEX && (is_carried || from != to))
    graph_add_edge (
        &builder->graph,
        (struct dependence){ from, to, kind, is_carried, false, NO_INDEX });
}

/* Without a record of where its source ran, any node that may run it counts.
 */
static void
add_fact (struct builder *builder, const struct fact *fact)
{
  const unsigned to
      = node_of (builder, fact->to_child ? fact->to_child : fact->to);
  if (fact->from_child)
    add_edge (builder, node_of (builder, fact->from_child), to, EDGE_MEMORY,
              false);
  else
    for (unsigned from = 0; from < builder->graph.node_count; from++)
      if ((fact->is_carried || from < to)
          && covers (builder->points[from], fact->from))
        add_edge (builder, from, to, EDGE_MEMORY, fact->is_carried);
}

/* What the node EXIT needs must wait for it in the iteration before.  */
static void
add_exit (struct builder *builder, unsigned exit)
{
  SCOPED bool *is_needed = find_relatives (&builder->graph, exit, true);
  for (unsigned node = 0; node < builder->graph.node_count; node++)
    if (is_needed[node])
      add_edge (builder, exit, node, EDGE_CONTROL, true);
}

static void
add_edges (struct builder *builder, const struct carried_set *set,
           carried_filter *counts)
{
  const struct site *region = site_at (builder->region);
  const struct site *function = site_at (region->function);
  FOR_EACH (flow, function->flows, function->flow_count)
    if (!flow->is_carried)
      add_edge (builder, node_of (builder, flow->from),
                node_of (builder, flow->to), EDGE_DATA, false);
  FOR_EACH (fact, region->dependences, region->dependence_count)
    if (!fact->is_carried)
      add_fact (builder, fact);
  if (!set)
    return;
  FOR_EACH (each, set->members, set->count)
    if (!counts (each))
      continue;
    else if (each->is_in_register)
      add_edge (builder, node_of (builder, each->fact.from),
                node_of (builder, each->fact.to), EDGE_DATA, true);
    else
      add_fact (builder, &each->fact);
  if (set->open_exit && node_of (builder, set->open_exit) != NO_INDEX)
    add_exit (builder, node_of (builder, set->open_exit));
}

/* What is known of a component while units are formed.  */
struct group
{
  struct unit unit;
  double heaviest;
  /* The component that it has joined, which may be itself.  */
  unsigned leader;
  /* The leader of all that use it: NO_INDEX for none, or itself for many.  */
  unsigned user;
  /* Its node in the graph of units, or NO_INDEX if it is left out.  */
  unsigned node;
  bool is_fed;
};

static void
weigh (struct group *group, unsigned point, double share)
{
  group->unit.share += share;
  if (!group->unit.point
      || (share > group->heaviest && point_at (point)->line))
    {
      group->unit.point = point;
      group->heaviest = point_at (point)->line ? share : -1;
    }
}

static struct group *
weigh_components (const struct builder *builder, const struct dag *dag)
{
  struct group *groups = NEW (struct group, dag->component_count);
  const double all = fmax (builder->known_cycles, builder->cycles);
  for (unsigned index = 0; index < dag->component_count; index++)
    {
      const struct component *component = &dag->components[index];
      groups[index] = (struct group){ .leader = index, .user = NO_INDEX };
      groups[index].unit.is_sequential = component->sequential;
      FOR_EACH_MEMBER (member, dag, component)
        weigh (&groups[index], builder->points[*member],
               builder->graph.nodes[*member].extra_cycles / all);
    }
  return groups;
}

/* Let each plain statement join the one unit that uses it, unless that would
   put real work into a recurrence.  */
static void
join_users (const struct dag *dag, struct group *groups)
{
  for (unsigned index = dag->component_count; index-- > 0;)
    {
      struct group *own = &groups[index];
      if (own->user != NO_INDEX && own->user != index
          && !own->unit.is_sequential && !is_region (own->unit.point)
          && (!groups[own->user].unit.is_sequential
              || own->unit.share < light_share))
        {
          own->leader = own->user;
          weigh (&groups[own->leader], own->unit.point, own->unit.share);
        }
      FOR_EACH_INPUT (link, dag, index)
        {
          unsigned *user = &groups[link->source].user;
          *user = *user == NO_INDEX || *user == own->leader ? own->leader
                                                            : link->source;
        }
    }
}

/* Give a node to each unit but for light ones that need no other, such as
   counters.  */
static void
add_unit_nodes (const struct builder *builder, const struct dag *dag,
                struct group *groups, struct units *units)
{
  units->members
      = allocate_array (dag->component_count, sizeof *units->members);
  for (unsigned index = 0; index < dag->component_count; index++)
    {
      struct group *own = &groups[index];
      FOR_EACH_INPUT (link, dag, index)
        groups[own->leader].is_fed |= groups[link->source].node != NO_INDEX;
      own->node = NO_INDEX;
      if (own->leader != index
          || !(own->is_fed || own->unit.is_sequential
               || own->unit.share >= light_share))
        continue;
      units->members[units->graph.node_count] = own->unit;
      own->node = graph_add_node (
          &units->graph,
          (struct node){ .flags = NODE_EFFECT
                                  | (own->unit.is_sequential ? NODE_STATE : 0),
                         .frequency = 1,
                         .extra_cycles = own->unit.share * builder->cycles,
                         .size = RESULT_SIZE });
    }
}

static void
add_unit_edges (const struct dag *dag, const struct group *groups,
                struct loop_graph *graph)
{
  const size_t count = graph->node_count;
  SCOPED bool *is_there = allocate_array (count * count, sizeof (bool));
  FOR_EACH (edge, dag->graph->edges, dag->graph->edge_count)
    {
      struct dependence added = *edge;
      added.from = groups[groups[dag->component_of[edge->from]].leader].node;
      added.to = groups[groups[dag->component_of[edge->to]].leader].node;
      if (added.from == NO_INDEX || added.to == NO_INDEX
          || (added.from == added.to && !added.carried)
          || is_there[added.from * count + added.to])
        continue;
      is_there[added.from * count + added.to] = true;
      graph_add_edge (graph, added);
    }
}

/* Time that the nodes do not account for is mostly spent waiting for memory,
   which may well be on a recurrence.  */
static void
measure_recurrences (const struct builder *builder, const struct group *groups,
                     unsigned count, struct units *units)
{
  const double known = fmin (builder->known_cycles / builder->cycles, 1);
  FOR_EACH (group, groups, count)
    if (group->unit.is_sequential)
      units->sequential_share
          = fmax (units->sequential_share, group->unit.share + 1 - known);
  units->other_cycles = (1 - units->sequential_share) * builder->cycles;
}

struct units
find_units (unsigned region, const struct carried_set *set,
            carried_filter *counts)
{
  struct builder builder = { .region = region };
  add_nodes (&builder);
  add_edges (&builder, set, counts);
  struct dag dag = dag_build (&builder.graph, 0);
  struct group *groups = weigh_components (&builder, &dag);
  struct units units = {};
  measure_recurrences (&builder, groups, dag.component_count, &units);
  join_users (&dag, groups);
  add_unit_nodes (&builder, &dag, groups, &units);
  add_unit_edges (&dag, groups, &units.graph);
  free (groups);
  dag_release (&dag);
  graph_clear (&builder.graph);
  free (builder.points);
  free (builder.nodes);
  return units;
}

void
units_release (struct units *units)
{
  graph_clear (&units->graph);
  free (units->members);
}
