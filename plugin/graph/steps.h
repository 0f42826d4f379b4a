/* The steps that build a graph, in their order.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/graph/graph.h"

namespace dswp
{

/* Data and control dependences.  */
void add_scalar_edges (dependence_graph &graph);

/* What keeps floating-point results the same to the last bit, and as part of
   that keeps products with their sums.  */
or_refusal<> keep_rounding (dependence_graph &graph);
or_refusal<> keep_fusing (dependence_graph &graph);

void find_footprints (dependence_graph &graph);

/* What leaves errno as the original would.  */
or_refusal<> keep_errno (dependence_graph &graph);

or_refusal<> add_memory_edges (dependence_graph &graph);

}
