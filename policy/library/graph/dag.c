/* Condensing a graph by Tarjan's algorithm.  It follows edges backward, so
   that components come out in topological order.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/graph/dag.h"
#include "policy/library/graph/misses.h"
#include "policy/library/support/memory.h"
#include <math.h>
#include <sys/param.h>

/* The search's record of one node.  */
struct visit
{
  /* When it was first seen, counted from 1, and the earliest such time that it
     reaches.  */
  unsigned time;
  unsigned earliest;
  /* The node that the search came from, and the next link to follow.  */
  unsigned parent;
  unsigned next_link;
};

struct search
{
  struct dag *dag;
  struct visit *visits;
  unsigned time;
  /* The nodes that are seen but in no component yet.  */
  unsigned *pending;
  unsigned pending_count;
  unsigned member_count;
};

bool
dag_keeps (const struct dag *dag, const struct dependence *edge)
{
  return edge->remedy == NO_INDEX
         || dag->graph->remedies[edge->remedy].kind >= dag->remedy_kinds;
}

/* Fill in the links, by a counting sort on their heads.  */
static void
link_nodes (struct dag *dag)
{
  const struct loop_graph *graph = dag->graph;
  unsigned *first = NEW (unsigned, graph->node_count + 1);
  FOR_EACH (edge, graph->edges, graph->edge_count)
    if (dag_keeps (dag, edge))
      {
        first[edge->to]++;
        first[edge->from] += edge->kind == EDGE_TOGETHER;
      }
  for (unsigned node = 0; node < graph->node_count; node++)
    first[node + 1] += first[node];

  struct link *links = NEW (struct link, first[graph->node_count]);
  FOR_EACH (edge, graph->edges, graph->edge_count)
    if (dag_keeps (dag, edge))
      {
        links[--first[edge->to]]
            = (struct link){ edge->from, .kind = edge->kind };
        if (edge->kind == EDGE_TOGETHER)
          links[--first[edge->from]]
              = (struct link){ edge->to, .kind = edge->kind };
      }
  dag->first_link = first;
  dag->links = links;
}

static void
discover (struct search *search, unsigned node, unsigned parent)
{
  search->time++;
  search->visits[node] = (struct visit){ search->time, search->time, parent,
                                         search->dag->first_link[node] };
  search->pending[search->pending_count++] = node;
}

/* Make a component of ROOT and the nodes that became pending after it.  */
static void
close_component (struct search *search, unsigned root)
{
  struct dag *dag = search->dag;
  struct component *component = &dag->components[dag->component_count];
  component->first_member = search->member_count;
  unsigned node;
  do
    {
      node = search->pending[--search->pending_count];
      dag->members[search->member_count++] = node;
      dag->component_of[node] = dag->component_count;
      component->size++;
    }
  while (node != root);
  dag->component_count++;
}

static void
search_from (struct search *search, unsigned node)
{
  const struct dag *dag = search->dag;
  struct visit *visits = search->visits;
  discover (search, node, NO_INDEX);
  while (node != NO_INDEX)
    {
      struct visit *visit = &visits[node];
      if (visit->next_link == dag->first_link[node + 1])
        {
          if (visit->earliest == visit->time)
            close_component (search, node);
          node = visit->parent;
          continue;
        }
      /* A link is looked at again on coming back from its tail.  */
      const unsigned from = dag->links[visit->next_link].from;
      if (!visits[from].time)
        {
          discover (search, from, node);
          node = from;
          continue;
        }
      if (dag->component_of[from] == NO_INDEX)
        visit->earliest = MIN (visit->earliest, visits[from].earliest);
      visit->next_link++;
    }
}

static void
find_components (struct dag *dag)
{
  const unsigned count = dag->graph->node_count;
  struct search search
      = { dag, NEW (struct visit, count), .pending = NEW (unsigned, count) };
  for (unsigned node = 0; node < count; node++)
    dag->component_of[node] = NO_INDEX;
  for (unsigned node = 0; node < count; node++)
    if (!search.visits[node].time)
      search_from (&search, node);
  free (search.visits);
  free (search.pending);
}

static void
find_inputs (struct dag *dag)
{
  struct link *next = dag->inputs
      = NEW (struct link, dag->first_link[dag->graph->node_count]);
  FOR_EACH (component, dag->components, dag->component_count)
    {
      component->inputs = next;
      FOR_EACH_MEMBER (member, dag, component)
        FOR_EACH_LINK (link, dag, *member)
          if (dag->component_of[link->from] != dag->component_of[*member])
            *next++ = (struct link){ link->from, link->kind,
                                     dag->component_of[link->from] };
      component->input_count = next - component->inputs;
    }
}

/* Whether NODE has a value from its own component, and so is on a recurrence
   that keeps it from overlapping with its neighbours.  */
static bool
is_on_recurrence (const struct dag *dag, unsigned node)
{
  FOR_EACH_LINK (link, dag, node)
    if (link->kind == EDGE_DATA
        && dag->component_of[link->from] == dag->component_of[node])
      return true;
  return false;
}

static void
describe_components (struct dag *dag)
{
  const struct loop_graph *graph = dag->graph;
  const double stall = gather_stall (demand_of (graph));
  for (unsigned index = 0; index < graph->node_count; index++)
    {
      const struct node *node = &graph->nodes[index];
      const struct operation_cost *cost = &operation_costs[node->operation];
      struct component *component = &dag->components[dag->component_of[index]];
      dag->node_cycles[index]
          = node->frequency
            * (node->extra_cycles + (node->flags & NODE_GATHERS ? stall : 0)
               + (is_on_recurrence (dag, index) ? cost->latency
                                                : cost->issue));
      dag->cycles += dag->node_cycles[index];
      component->cycles += dag->node_cycles[index];
      component->flags |= node->flags;
      component->sequential |= node->flags & (NODE_STATE | NODE_ON_CALLER);
      component->leads_to_exit |= node->flags & NODE_EXIT;
    }
  FOR_EACH (edge, graph->edges, graph->edge_count)
    if (edge->carried && dag_keeps (dag, edge))
      dag->components[dag->component_of[edge->to]].sequential = true;
}

/* Recurrences that fit in the core's window together run side by side.  */
static void
overlap_recurrences (struct dag *dag)
{
  if (dag->cycles > core_window_cycles)
    return;
  dag->cycles = graph_issue_cycles (dag->graph);
  for (unsigned index = 0; index < dag->component_count; index++)
    dag->cycles = MAX (dag->cycles, dag->components[index].cycles);
}

static void
mark_paths_to_exits (struct dag *dag)
{
  for (unsigned index = dag->component_count; index-- > 0;)
    if (dag->components[index].leads_to_exit)
      FOR_EACH_INPUT (link, dag, index)
        dag->components[link->source].leads_to_exit = true;
}

/* Go in order, since a component is recomputed from its inputs, each of which
   is obtained in the cheaper way.  */
static void
choose_recomputed (struct dag *dag)
{
  const struct loop_graph *graph = dag->graph;
  SCOPED double *obtain = NEW (double, graph->node_count);
  SCOPED bool *touches_memory = NEW (bool, dag->component_count);
  FOR_EACH (edge, graph->edges, graph->edge_count)
    if (edge->kind == EDGE_MEMORY)
      touches_memory[dag->component_of[edge->from]]
          = touches_memory[dag->component_of[edge->to]] = true;
  for (unsigned index = 0; index < dag->component_count; index++)
    {
      const struct component *component = &dag->components[index];
      double again
          = touches_memory[index] || (component->flags & NODE_RUNS_ONCE)
                ? INFINITY
                : component->cycles;
      FOR_EACH_INPUT (link, dag, index)
        again += link->kind == EDGE_DATA ? obtain[link->from] : 0;
      FOR_EACH_MEMBER (member, dag, component)
        {
          const double sent = 2 * node_channel_cycles (&graph->nodes[*member]);
          dag->recompute[*member] = again <= sent;
          obtain[*member] = MIN (again, sent);
        }
    }
}

struct dag
dag_build (const struct loop_graph *graph, unsigned remedy_kinds)
{
  const unsigned count = graph->node_count;
  struct dag dag = { graph,
                     remedy_kinds,
                     .components = NEW (struct component, count),
                     .members = NEW (unsigned, count),
                     .component_of = NEW (unsigned, count),
                     .node_cycles = NEW (double, count),
                     .recompute = NEW (bool, count) };
  link_nodes (&dag);
  find_components (&dag);
  find_inputs (&dag);
  describe_components (&dag);
  overlap_recurrences (&dag);
  mark_paths_to_exits (&dag);
  choose_recomputed (&dag);
  return dag;
}

void
dag_release (struct dag *dag)
{
  free (dag->components);
  free (dag->members);
  free (dag->component_of);
  free (dag->node_cycles);
  free (dag->first_link);
  free (dag->recompute);
  free (dag->links);
  free (dag->inputs);
}
