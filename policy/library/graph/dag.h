/* The DAG of a graph's strongly connected components, once some kinds of
   remedy have removed their edges.  A component is never split between stages.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/graph/graph.h"

/* An edge, seen from its head.  */
struct link
{
  unsigned from;
  enum edge_kind kind;
  /* Among the inputs of a component: the one that FROM is in.  */
  unsigned source;
};

struct component
{
  /* Its nodes are MEMBERS[FIRST_MEMBER] and the SIZE - 1 that follow.  */
  unsigned first_member;
  unsigned size;
  /* The edges that come into it from other components.  */
  struct link *inputs;
  unsigned input_count;
  /* The union of its nodes' flags.  */
  unsigned flags;
  /* Its cycles in one iteration.  */
  double cycles;
  /* Whether it must see the iterations in order.  */
  bool sequential;
  /* Whether it is an exit, or an exit depends on it.  */
  bool leads_to_exit;
};

struct dag
{
  const struct loop_graph *graph;
  /* The remedies in use are those of the first REMEDY_KINDS kinds.  */
  unsigned remedy_kinds;
  /* In topological order.  */
  struct component *components;
  unsigned component_count;
  unsigned *members;
  /* For each node: its component, and its cycles in one iteration.  */
  unsigned *component_of;
  double *node_cycles;
  /* And whether it is cheaper to recompute than to send.  */
  bool *recompute;
  /* The remaining edges into node N are LINKS[FIRST_LINK[N]] up to
     LINKS[FIRST_LINK[N + 1]].  */
  unsigned *first_link;
  struct link *links;
  /* What the inputs of the components point into.  */
  struct link *inputs;
  /* The cycles of one iteration of the original loop.  */
  double cycles;
};

#define FOR_EACH_LINK(link, dag, node)                                        \
  for (const struct link *(link) = &(dag)->links[(dag)->first_link[node]];    \
       (link) != &(dag)->links[(dag)->first_link[(node) + 1]]; (link)++)

#define FOR_EACH_MEMBER(member, dag, component)                               \
  for (const unsigned *(member) = &(dag)->members[(component)->first_member]; \
       (member)                                                               \
       != &(dag)->members[(component)->first_member + (component)->size];     \
       (member)++)

#define FOR_EACH_INPUT(link, dag, index)                                      \
  FOR_EACH (link, (dag)->components[index].inputs,                            \
            (dag)->components[index].input_count)

/* GRAPH must outlive the result.  */
struct dag dag_build (const struct loop_graph *graph, unsigned remedy_kinds);
void dag_release (struct dag *dag);

/* Whether EDGE is still there in DAG.  */
bool dag_keeps (const struct dag *dag, const struct dependence *edge);
