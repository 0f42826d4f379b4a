/* The cost-driven partitioner.  It puts each component in the earliest *layer*
   that its inputs allow, where even layers are sequential and odd ones are
   parallel.  For the usual loop that gives

       0: walk the list    1: work on a node    2: add to the sum

   Layers are the *segments* of a line, and a sequential layer is split further
   between its recurrences.  Every way of joining neighbouring segments into
   stages is then tried, for a few variants of the layering.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/partition/search.h"
#include "policy/library/support/memory.h"
#include <sys/param.h>

/* Lighter segments are joined until this many are left.  */
constexpr int MOST_SEGMENTS = 7;
/* Each doubles the cuts to try, so a graph with many edges gets fewer.  */
constexpr int MANY_EDGES = 1500;
constexpr int MOST_LARGE_SEGMENTS = 4;
/* A dense layer is tried if it could hold one part in this of the work.  */
constexpr int DENSE_SHARE = 4;

enum variant_flag
{
  /* Leave exits where they fall, rather than in the first stage.  */
  LATE_EXITS = 1,
  /* Hold stores back until after the heaviest parallel layer, so that it can
     be tentative.  */
  LATE_EFFECTS = 2,
  /* Keep with a sequential inner loop what is computed from it there, rather
     than stream it out.  */
  WHOLE_INNER_LOOPS = 4,
  /* Part the arithmetic of the heaviest parallel layer from the gathers that
     feed it, so that it gets its inputs in arrays and can be vectorized.  */
  DENSE_LAYER = 8,
  VARIANT_COUNT = 16
};

struct segment
{
  unsigned layer;
  double cycles;
};

/* One layering of a DAG.  */
struct layering
{
  const struct dag *dag;
  /* A set of enum variant_flag.  */
  unsigned variant;
  /* For each component.  */
  unsigned *layer_of;
  /* The layer below which it may not be.  */
  unsigned *floor_of;
  unsigned *segment_of;
  struct segment *segments;
  unsigned segment_count;
};

static bool
is_parallel_layer (unsigned layer)
{
  return layer % 2 != 0;
}

/* The earliest layer for component INDEX that is not below LAYER.  */
static unsigned
earliest_layer (const struct layering *line, unsigned index, unsigned layer)
{
  const struct dag *dag = line->dag;
  const struct component *component = &dag->components[index];
  if (component->leads_to_exit && !(line->variant & LATE_EXITS))
    return 0;

  unsigned inner_layer = NO_INDEX;
  FOR_EACH_INPUT (link, dag, index)
    if (line->layer_of[link->source] >= layer)
      {
        layer = line->layer_of[link->source];
        if (link->kind == EDGE_DATA
            && (dag->graph->nodes[link->from].flags & NODE_INNER))
          inner_layer = layer;
      }
  if ((line->variant & WHOLE_INNER_LOOPS) && inner_layer == layer
      && !is_parallel_layer (layer))
    return layer;
  return layer + (is_parallel_layer (layer) == component->sequential);
}

/* Return the number of layers.  */
static unsigned
assign_layers (struct layering *line)
{
  unsigned count = 0;
  for (unsigned index = 0; index < line->dag->component_count; index++)
    {
      line->layer_of[index]
          = earliest_layer (line, index, line->floor_of[index]);
      count = MAX (count, line->layer_of[index] + 1);
    }
  return count;
}

/* Of the COUNT layers.  */
static unsigned
heaviest_parallel_layer (const struct layering *line, unsigned count)
{
  SCOPED double *cycles = NEW (double, count + 1);
  for (unsigned index = 0; index < line->dag->component_count; index++)
    cycles[line->layer_of[index]] += line->dag->components[index].cycles;
  unsigned heaviest = 1;
  for (unsigned layer = 1; layer < count; layer += 2)
    if (cycles[layer] > cycles[heaviest])
      heaviest = layer;
  return heaviest;
}

/* Keep effects out of the layers up to HEAVIEST.  */
static void
hold_back_effects (struct layering *line, unsigned heaviest)
{
  for (unsigned index = 0; index < line->dag->component_count; index++)
    if (line->dag->components[index].flags & NODE_EFFECT)
      line->floor_of[index] = MAX (line->floor_of[index], heaviest + 1);
}

/* Move to the next parallel layer what is dense in HEAVIEST, unless something
   that stays there needs it.  */
static void
hold_back_dense (struct layering *line, unsigned heaviest)
{
  const struct dag *dag = line->dag;
  SCOPED bool *stays = NEW (bool, dag->component_count);
  for (unsigned index = dag->component_count; index-- > 0;)
    {
      const struct component *component = &dag->components[index];
      if (line->layer_of[index] != heaviest)
        continue;
      stays[index] |= component->size > 1 || !(component->flags & NODE_DENSE);
      if (!stays[index])
        line->floor_of[index] = heaviest + 2;
      FOR_EACH_INPUT (link, dag, index)
        stays[link->source] |= stays[index];
    }
}

/* Add to LINE the components of LAYER that an early exit depends on, if
   FOR_EXITS, or else the others.  */
static void
add_segments (struct layering *line, unsigned layer, bool for_exits)
{
  const struct dag *dag = line->dag;
  bool is_open = false;
  for (unsigned index = 0; index < dag->component_count; index++)
    {
      const struct component *component = &dag->components[index];
      const bool is_early
          = component->leads_to_exit && !(line->variant & LATE_EXITS);
      if (line->layer_of[index] != layer || is_early != for_exits)
        continue;
      if (!is_open || (component->sequential && !for_exits))
        line->segments[line->segment_count++] = (struct segment){ layer, 0 };
      is_open = true;
      line->segment_of[index] = line->segment_count - 1;
      line->segments[line->segment_count - 1].cycles += component->cycles;
    }
}

/* The harm in joining SEGMENT to the next.  Crossing layers costs parallelism,
   so that is the last resort.  */
static double
joining_harm (const struct layering *line, const struct segment *segment)
{
  const double cycles = segment[0].cycles + segment[1].cycles;
  const bool is_light = cycles * MOST_SEGMENTS < line->dag->cycles;
  return segment[0].layer == segment[1].layer || is_light
             ? cycles
             : cycles + line->dag->cycles;
}

static void
join_lightest_segments (struct layering *line)
{
  struct segment *segments = line->segments;
  unsigned best = 0;
  for (unsigned index = 1; index + 1 < line->segment_count; index++)
    if (joining_harm (line, &segments[index])
        < joining_harm (line, &segments[best]))
      best = index;

  segments[best + 1].cycles += segments[best].cycles;
  line->segment_count--;
  memmove (&segments[best], &segments[best + 1],
           (line->segment_count - best) * sizeof *segments);
  for (unsigned index = 0; index < line->dag->component_count; index++)
    line->segment_of[index] -= line->segment_of[index] > best;
}

static void
lay_out (struct layering *line)
{
  memset (line->floor_of, 0,
          line->dag->component_count * sizeof *line->floor_of);
  const unsigned heaviest
      = heaviest_parallel_layer (line, assign_layers (line));
  if (line->variant & DENSE_LAYER)
    hold_back_dense (line, heaviest);
  if (line->variant & LATE_EFFECTS)
    hold_back_effects (line, heaviest);

  const unsigned layers = assign_layers (line);
  line->segment_count = 0;
  add_segments (line, 0, true);
  for (unsigned layer = 0; layer < layers; layer++)
    add_segments (line, layer, false);
  const unsigned most = line->dag->graph->edge_count > MANY_EDGES
                            ? MOST_LARGE_SEGMENTS
                            : MOST_SEGMENTS;
  while (line->segment_count > most)
    join_lightest_segments (line);
}

/* Try every way of joining the segments of LINE.  Bit N of BREAKS says that
   a stage ends with segment N.  */
static void
try_cuts (struct cut_search *search, const struct layering *line)
{
  const unsigned count = line->dag->component_count;
  const enum ordering ordering
      = line->variant & LATE_EXITS ? ORDER_AS_NEEDED : ORDER_EXITS;
  SCOPED unsigned char *stage_of = NEW (unsigned char, count);
  for (unsigned breaks = 0; breaks < (1U << line->segment_count) / 2; breaks++)
    {
      for (unsigned index = 0; index < count; index++)
        stage_of[index] = __builtin_popcount (
            breaks & ((1U << line->segment_of[index]) - 1));
      search_try_cut (search, (struct cut){ stage_of, ordering });
    }
}

/* The variant flags that can make a difference to DAG.  */
static unsigned
relevant_variants (const struct dag *dag)
{
  unsigned flags = 0;
  double dense_cycles = 0;
  FOR_EACH (component, dag->components, dag->component_count)
    {
      flags |= component->flags;
      dense_cycles += component->flags & NODE_DENSE ? component->cycles : 0;
    }
  return (dense_cycles * DENSE_SHARE > dag->cycles ? DENSE_LAYER : 0)
         | (flags & NODE_EXIT ? LATE_EXITS : 0)
         | (flags & NODE_EFFECT ? LATE_EFFECTS : 0)
         | (flags & NODE_INNER ? WHOLE_INNER_LOOPS : 0);
}

void
partition_by_cost (struct cut_search *search)
{
  const struct dag *dag = search->dag;
  const unsigned count = dag->component_count;
  const unsigned relevant = relevant_variants (dag);
  struct layering line = { dag, .layer_of = NEW (unsigned, count),
                           .floor_of = NEW (unsigned, count),
                           .segment_of = NEW (unsigned, count),
                           .segments = NEW (struct segment, count) };
  for (line.variant = 0; line.variant < VARIANT_COUNT; line.variant++)
    if (!(line.variant & ~relevant))
      {
        lay_out (&line);
        try_cuts (search, &line);
      }
  free (line.layer_of);
  free (line.floor_of);
  free (line.segment_of);
  free (line.segments);
}
