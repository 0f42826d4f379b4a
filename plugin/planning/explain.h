/* Why a graph has no plan, in the words of the source.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "plugin/graph/graph.h"

namespace dswp
{

constexpr char too_light[] = "an iteration is too little work to share";

std::string explain (const dependence_graph &graph, const choice &chosen);
std::string explain (const dependence_graph &graph, flaw found);

}
