/* Building a dependence graph.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/graph/graph.h"
#include "policy/library/graph/misses.h"
#include "policy/library/support/memory.h"

void
graph_set_name (struct loop_graph *graph, const char *name)
{
  free ((void *)graph->name);
  graph->name = copy_text (name);
}

unsigned
graph_add_node (struct loop_graph *graph, struct node node)
{
  node.text = copy_text (node.text ? node.text : "");
  APPEND (graph->nodes, graph->node_count, node);
  return graph->node_count - 1;
}

unsigned
graph_add_edge (struct loop_graph *graph, struct dependence edge)
{
  APPEND (graph->edges, graph->edge_count, edge);
  return graph->edge_count - 1;
}

unsigned
graph_add_remedy (struct loop_graph *graph, struct remedy remedy)
{
  APPEND (graph->remedies, graph->remedy_count, remedy);
  return graph->remedy_count - 1;
}

double
graph_issue_cycles (const struct loop_graph *graph)
{
  return demand_of (graph).cycles;
}

double
node_channel_cycles (const struct node *node)
{
  if (node->flags & NODE_SIGNALLED)
    return 0;
  return node->frequency
         * (node->flags & NODE_INNER ? stream_value_cycles
                                     : array_value_cycles);
}

void
graph_clear (struct loop_graph *graph)
{
  for (unsigned node = 0; node < graph->node_count; node++)
    free ((void *)graph->nodes[node].text);
  free ((void *)graph->name);
  free (graph->nodes);
  free (graph->edges);
  free (graph->remedies);
  *graph = (struct loop_graph){};
}
