/* The thesis's states and actions.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/choice/table.h"
#include "policy/library/partition/schedule.h"
#include "policy/library/support/memory.h"

constexpr int MOST_BOUNDS = 10;
constexpr int FIRST_STAGE = 0;
constexpr int SECOND_STAGE = 1;
constexpr int NO_STAGE = 2;

/* The bounds between the bins of one trait.  */
struct bins
{
  unsigned bound_count;
  /* Whether a value on a bound belongs to the bin above it.  */
  bool is_closed_below;
  double bounds[MOST_BOUNDS];
};

static const struct bins all_bins[TRAIT_COUNT] = {
  [TRAIT_CYCLE_RATIO]
  = { 10, true, { 0.2, 0.3, 0.4, 0.45, 0.48, 0.52, 0.55, 0.6, 0.7, 0.8 } },
  [TRAIT_LATENCY] = { 3, false, { 10, 30, 80 } },
  [TRAIT_FLOWS] = { 4, false, { 0, 1, 3, 5 } },
  [TRAIT_SLACK] = { 1, false, { 50 } },
  [TRAIT_PERCENT] = { 6, false, { 10, 20, 30, 40, 50, 70 } },
};

/* A DAG that is being cut.  */
struct partial_cut
{
  struct dag dag;
  double path;
  /* For each component.  */
  struct slot *slots;
  unsigned *flows;
  unsigned char *stage_of;
};

struct q_table *
table_new (void)
{
  struct q_table *table = NEW (struct q_table, 1);
  for (unsigned state = 0; state < STATE_COUNT; state++)
    table->q[state][ACTION_ABOVE] = table->q[state][ACTION_BELOW] = initial_q;
  return table;
}

unsigned
bin_count (enum trait trait)
{
  return all_bins[trait].bound_count + 1;
}

unsigned
bin_of (enum trait trait, double value)
{
  const struct bins *bins = &all_bins[trait];
  unsigned bin = 0;
  while (bin < bins->bound_count
         && (bins->is_closed_below ? value >= bins->bounds[bin]
                                   : value > bins->bounds[bin]))
    bin++;
  return bin;
}

unsigned
state_of_bins (const unsigned bins[TRAIT_COUNT])
{
  unsigned state = 0;
  for (unsigned trait = 0; trait < TRAIT_COUNT; trait++)
    state = state * bin_count (trait) + bins[trait];
  return state;
}

void
bins_of_state (unsigned state, unsigned bins[TRAIT_COUNT])
{
  for (unsigned trait = TRAIT_COUNT; trait-- > 0; state /= bin_count (trait))
    bins[trait] = state % bin_count (trait);
}

/* An exit controls all that follows it, so what leads to one comes first.  */
static struct partial_cut
set_up (const struct loop_graph *graph)
{
  const struct dag dag = dag_build (graph, REMEDY_KIND_COUNT);
  const unsigned count = dag.component_count;
  struct partial_cut cut = { dag, .slots = NEW (struct slot, count),
                             .flows = NEW (unsigned, count),
                             .stage_of = NEW (unsigned char, count) };
  FOR_EACH (node, graph->nodes, graph->node_count)
    cut.slots[cut.dag.component_of[node - graph->nodes]].cycles
        += node->frequency
           * (node->extra_cycles + operation_costs[node->operation].latency);
  for (unsigned index = 0; index < count; index++)
    FOR_EACH_INPUT (link, &cut.dag, index)
      {
        cut.flows[index] += link->kind != EDGE_MEMORY;
        cut.flows[link->source] += link->kind != EDGE_MEMORY;
      }
  cut.path = schedule_components (&cut.dag, cut.slots);
  for (unsigned index = 0; index < count; index++)
    cut.stage_of[index]
        = cut.dag.components[index].leads_to_exit ? FIRST_STAGE : NO_STAGE;
  return cut;
}

/* Give the first stage all that it depends on, and the second all that depends
   on it.  */
static void
spread (const struct dag *dag, unsigned char *stage_of)
{
  for (unsigned index = dag->component_count; index-- > 0;)
    if (stage_of[index] == FIRST_STAGE)
      FOR_EACH_INPUT (link, dag, index)
        stage_of[link->source] = FIRST_STAGE;
  for (unsigned index = 0; index < dag->component_count; index++)
    FOR_EACH_INPUT (link, dag, index)
      if (stage_of[link->source] == SECOND_STAGE)
        stage_of[index] = SECOND_STAGE;
}

/* The component's ancestors and descendants follow from its being in the first
   stage and in the second, so it is put in each in turn.  */
static void
act (struct partial_cut *cut, unsigned index, enum action action)
{
  const unsigned count = cut->dag.component_count;
  unsigned char *above = cut->stage_of;
  SCOPED unsigned char *below
      = memcpy (allocate_array (count, 1), above, count);
  below[index] = FIRST_STAGE;
  spread (&cut->dag, below);
  above[index] = SECOND_STAGE;
  spread (&cut->dag, above);
  for (unsigned other = 0; other < count; other++)
    if (above[other] == NO_STAGE)
      above[other] = below[other];
  above[index] = action == ACTION_ABOVE ? SECOND_STAGE : FIRST_STAGE;
}

static unsigned
count_open (const struct partial_cut *cut)
{
  unsigned open = 0;
  for (unsigned index = 0; index < cut->dag.component_count; index++)
    open += cut->stage_of[index] == NO_STAGE;
  return open;
}

/* The open component that has PLACE others before it.  */
static unsigned
open_component (const struct partial_cut *cut, unsigned place)
{
  unsigned index = 0;
  while (cut->stage_of[index] != NO_STAGE || place-- > 0)
    index++;
  return index;
}

static unsigned
state_of (const struct partial_cut *cut, unsigned index)
{
  const struct slot *slot = &cut->slots[index];
  const double count = cut->dag.component_count;
  const double values[TRAIT_COUNT] = {
    [TRAIT_CYCLE_RATIO]
    = cut->path > 0 ? (slot->latest + slot->cycles) / cut->path : 0,
    [TRAIT_LATENCY] = slot->cycles,
    [TRAIT_FLOWS] = cut->flows[index],
    [TRAIT_SLACK] = slot->latest - slot->earliest,
    [TRAIT_PERCENT] = 100 * (count - count_open (cut)) / count,
  };
  unsigned bins[TRAIT_COUNT];
  for (unsigned trait = 0; trait < TRAIT_COUNT; trait++)
    bins[trait] = bin_of (trait, values[trait]);
  return state_of_bins (bins);
}

static enum action
choose_action (const double q[ACTION_COUNT], double epsilon,
               unsigned short random[3])
{
  if (erand48 (random) < epsilon || q[ACTION_ABOVE] == q[ACTION_BELOW])
    return (enum action) (erand48 (random) * ACTION_COUNT);
  return q[ACTION_ABOVE] > q[ACTION_BELOW] ? ACTION_ABOVE : ACTION_BELOW;
}

struct episode
table_cut (const struct q_table *table, const struct loop_graph *graph,
           double epsilon, unsigned short random[3])
{
  struct partial_cut cut = set_up (graph);
  struct episode episode = { .steps = NEW (struct step, graph->node_count) };
  for (unsigned open; (open = count_open (&cut)) > 0;)
    {
      const unsigned index = open_component (&cut, erand48 (random) * open);
      struct step *step = &episode.steps[episode.step_count++];
      step->state = state_of (&cut, index);
      step->action = choose_action (table->q[step->state], epsilon, random);
      act (&cut, index, step->action);
    }
  episode.recipe
      = recipe_for_cut (&cut.dag, (struct cut){ cut.stage_of, ORDER_ALL });
  free (cut.slots);
  free (cut.flows);
  free (cut.stage_of);
  dag_release (&cut.dag);
  return episode;
}
