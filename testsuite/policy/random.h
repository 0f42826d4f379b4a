/* Seeded random graphs and plans.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/plan/plan.h"

constexpr int MOST_RANDOM_NODES = 24;

/* A graph such as the plugin might make.  SEED also decides the results of
   later calls to the functions below.  */
struct loop_graph random_graph (unsigned seed);

/* A number from 0 to LIMIT - 1.  */
unsigned random_below (unsigned limit);

/* The plan for a cut that follows the edges, or for any cut at all.  Neither
   has been checked.  */
struct plan random_forward_plan (const struct loop_graph *graph);
struct plan random_wild_plan (const struct loop_graph *graph);
