/* The text forms of graphs and plans.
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

/* Read FILE into GRAPH, passing over any plan, and return null.  Or leave
   GRAPH empty and return "FILE_NAME:LINE: CAUSE", which the caller frees.  */
char *graph_read_yaml (FILE *file, const char *file_name,
                       struct loop_graph *graph);
