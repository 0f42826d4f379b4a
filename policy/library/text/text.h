/* The text forms of graphs and plans.  This is the YAML one:

       version: 1
       loop: "sum_list:12"
       nodes:
       - {id: 0, operation: move, flags: [state], size: 8, text: "p"}
       - {id: 1, operation: load, flags: [may-trap], size: 8, line: 12}
       edges:
       - {from: 0, to: 1, kind: data}
       - {from: 1, to: 0, kind: data, carried: true}
       remedies: []

   Each key of a node, edge or remedy is the member of that name in graph.h,
   and is left out where it has its default.  An "id" is the element's place
   in its list, shown for people.  A dump ends with a "plan".
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/plan/plan.h"
#include <stdio.h>

/* Write GRAPH to FILE as YAML or for Graphviz, with PLAN if that is not null.
   Return whether all was written.  */
bool graph_write_yaml (FILE *file, const struct loop_graph *graph,
                       const struct plan *plan);
bool graph_write_dot (FILE *file, const struct loop_graph *graph,
                      const struct plan *plan);

/* The YAML, to be freed.  */
char *graph_yaml (const struct loop_graph *graph, const struct plan *plan);

/* Read FILE into GRAPH, passing over any plan, and return null.  Or leave
   GRAPH empty and return "FILE_NAME:LINE: CAUSE", which the caller frees.  If
   FILE is null, it is opened by that name.  */
char *graph_read_yaml (FILE *file, const char *file_name,
                       struct loop_graph *graph);
