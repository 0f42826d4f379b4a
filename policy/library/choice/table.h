/* The Q-table of Fitzmorris, "Learning Assisted Decoupled Software
   Pipelining", section 4.4.  An episode cuts a DAG into two ordered stages:
   each step takes a component that has no stage yet, and cuts above or below
   it.  The thesis does not say which component, so it is drawn at random.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/library/choice/recipe.h"

/* The columns of its Table 4.1.  */
enum trait
{
  TRAIT_CYCLE_RATIO,
  TRAIT_LATENCY,
  TRAIT_FLOWS,
  TRAIT_SLACK,
  TRAIT_PERCENT,
  TRAIT_COUNT
};

enum action
{
  /* What the component depends on goes to the first stage, and what depends on
     it to the second.  It goes to the second itself, or to the first.  */
  ACTION_ABOVE,
  ACTION_BELOW,
  ACTION_COUNT
};

constexpr int STATE_COUNT = 11 * 4 * 5 * 2 * 7;

/* What every entry starts as.  */
constexpr double initial_q = 1.5;

struct q_table
{
  double q[STATE_COUNT][ACTION_COUNT];
};

struct q_table *table_new (void);

/* How many bins TRAIT has, and the one that VALUE falls in.  */
unsigned bin_count (enum trait trait);
unsigned bin_of (enum trait trait, double value);

/* The state with these BINS, and the reverse.  */
unsigned state_of_bins (const unsigned bins[TRAIT_COUNT]);
void bins_of_state (unsigned state, unsigned bins[TRAIT_COUNT]);

struct step
{
  unsigned state;
  enum action action;
};

/* The caller frees the steps and the recipe's cut.  */
struct episode
{
  struct step *steps;
  unsigned step_count;
  struct recipe recipe;
};

/* Cut GRAPH by the best actions in TABLE, or by random ones with probability
   EPSILON.  RANDOM is the state of erand48.  */
struct episode table_cut (const struct q_table *table,
                          const struct loop_graph *graph, double epsilon,
                          unsigned short random[3]);
