/* The arms of a loop.  Its schemes are the legal plans among all that the
   partitioners try, under each analysis and with each kind of remedy; and
   the cost model's best, with its heaviest stage cut finer.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/partition/partition.h"
#include "policy/library/text/names.h"
#include "policy/train/space/loop.h"
#include <math.h>

constexpr int MOST_PIECES = 4;

/* A plan with more than this share of its work in one ordered stage is not
   worth a trial.  */
constexpr double hopeless_bottleneck = 0.98;

constexpr double percent = 100;

/* The search for the schemes of one analysis.  */
struct search
{
  struct loop *loop;
  enum analysis analysis;
};

static char *
describe (const struct loop_graph *graph, const struct plan *plan,
          enum analysis analysis)
{
  char *words = nullptr;
  FOR_EACH (stage, plan->stages, plan->stage_count)
    append_text (&words, "%s%s %.0f%%", words ? " > " : "",
                 stage->on_caller ? "caller"
                 : stage->ordered ? "ordered"
                                  : "parallel",
                 percent * stage->cycles / fmax (plan_cycles (plan), 1));
  if (analysis != ANALYSIS_CAUTIOUS)
    append_text (&words, ", %s", analysis_names[analysis]);
  bool is_used[REMEDY_KIND_COUNT] = {};
  for (unsigned index = 0; index < graph->remedy_count; index++)
    is_used[graph->remedies[index].kind] |= plan->remedy_used[index];
  for (unsigned kind = 0; kind < REMEDY_KIND_COUNT; kind++)
    if (is_used[kind])
      append_text (&words, ", %s", remedy_kind_names[kind]);
  return words;
}

static struct arm *
add_arm (struct loop *loop, struct arm model)
{
  struct arm *arm = NEW (struct arm, 1);
  *arm = model;
  return APPEND (loop->arms, loop->arm_count, arm);
}

/* The first arm with PLAN, which is its plain one; or null.  */
static struct arm *
find_arm (const struct loop *loop, enum analysis analysis,
          const struct plan *plan)
{
  const uint64_t signature = plan_signature (&loop->graphs[analysis], plan);
  FOR_EACH (arm, loop->arms, loop->arm_count)
    if ((*arm)->scheme->signature == signature
        && (*arm)->scheme->pin.analysis == analysis)
      return *arm;
  return nullptr;
}

static struct scheme *
new_scheme (const struct loop *loop, enum analysis analysis,
            const struct recipe *recipe, const struct plan *plan)
{
  const struct loop_graph *graph = &loop->graphs[analysis];
  struct scheme *scheme = NEW (struct scheme, 1);
  scheme->pin = pin_new (loop->surveyed.loop, loop->surveyed.shape);
  scheme->pin.pipeline = ANSWER_YES;
  scheme->pin.analysis = analysis;
  scheme->pin.recipe = *recipe;
  scheme->pin.recipe.cut = copy_text (recipe->cut);
  scheme->pin.note = describe (graph, plan, analysis);
  scheme->signature = plan_signature (graph, plan);
  scheme->features = features_of (graph, plan, analysis);
  return scheme;
}

struct arm *
arm_for_recipe (struct loop *loop, enum analysis analysis,
                const struct recipe *recipe)
{
  struct plan plan = recipe_follow (&loop->graphs[analysis], recipe);
  struct arm *arm = find_arm (loop, analysis, &plan);
  if (!arm && plan.stage_count)
    arm = add_arm (loop, (struct arm){ .scheme = new_scheme (loop, analysis,
                                                             recipe, &plan),
                                       .prefetch = true });
  plan_clear (&plan);
  return arm;
}

static bool
may_prefetch (const struct loop_graph *graph)
{
  const struct demand demand = demand_of (graph);
  return demand.chases + demand.gathers > 0;
}

/* Offer the PLAIN arm, and its scheme with each other setting.  */
static void
offer (struct loop *loop, struct arm *plain)
{
  if (!plain || plain->is_offered
      || plain->scheme->features.of[FEATURE_BOTTLENECK] > hopeless_bottleneck)
    return;
  plain->is_offered = true;
  struct arm other = *plain;
  for (other.grain = 0; other.grain < GRAIN_COUNT; other.grain++)
    {
      other.prefetch = true;
      if (other.grain != GRAIN_AUTOMATIC)
        add_arm (loop, other);
      other.prefetch = false;
      if (may_prefetch (&loop->graphs[plain->scheme->pin.analysis]))
        add_arm (loop, other);
    }
}

static void
offer_cut (const struct search *search, const struct dag *dag, struct cut cut)
{
  const struct recipe recipe = recipe_for_cut (dag, cut);
  offer (search->loop,
         arm_for_recipe (search->loop, search->analysis, &recipe));
  free (recipe.cut);
}

static void
consider (void *data, const struct dag *dag, struct cut cut,
          const struct plan *plan)
{
  const struct search *search = data;
  if (!find_arm (search->loop, search->analysis, plan))
    offer_cut (search, dag, cut);
}

/* Offer the plan of RECIPE with its STAGE cut into so many equal PIECES.  The
   cost model sees no gain in that, but a short stage may be vectorized, or
   overlap its iterations, where a long one is not.  */
static void
offer_split (const struct search *search, const struct recipe *recipe,
             unsigned stage, unsigned pieces)
{
  struct dag dag = dag_build (&search->loop->graphs[search->analysis],
                              recipe->remedy_kinds);
  SCOPED unsigned char *stage_of = NEW (unsigned char, dag.component_count);
  double total = 0, before = 0;
  for (unsigned index = 0; index < dag.component_count; index++)
    {
      stage_of[index] = recipe_stage (recipe, index);
      total += (stage_of[index] == stage) * dag.components[index].cycles;
    }
  for (unsigned index = 0; index < dag.component_count; index++)
    if (stage_of[index] == stage)
      {
        stage_of[index] += (unsigned)(pieces * before / (total + 1));
        before += dag.components[index].cycles;
      }
    else if (stage_of[index] > stage)
      stage_of[index] += pieces - 1;
  offer_cut (search, &dag, (struct cut){ stage_of, recipe->ordering });
  dag_release (&dag);
}

static void
offer_splits (const struct search *search, const struct plan *plan)
{
  unsigned heaviest = 0;
  for (unsigned stage = 0; stage < plan->stage_count; stage++)
    if (plan->stages[stage].cycles > plan->stages[heaviest].cycles)
      heaviest = stage;
  const struct recipe recipe
      = recipe_for_plan (&search->loop->graphs[search->analysis], plan);
  for (unsigned pieces = 2; recipe.cut && pieces <= MOST_PIECES
                            && plan->stage_count + pieces <= DSWP_MAX_STAGES;
       pieces *= 2)
    offer_split (search, &recipe, heaviest, pieces);
  free (recipe.cut);
}

/* The default policy's block size comes from an estimate, so an arm that has
   one is unlike any other.  */
static void
offer_default (struct loop *loop)
{
  const struct pin *usual = &loop->surveyed;
  struct arm *plain = arm_for_recipe (loop, usual->analysis, &usual->recipe);
  offer (loop, plain);
  loop->default_arm = plain;
  if (plain && (usual->block || usual->prefetch == ANSWER_NO))
    loop->default_arm = add_arm (
        loop, (struct arm){ .scheme = plain->scheme,
                            .prefetch = usual->prefetch != ANSWER_NO });
}

/* The default may also be to prefetch, with no pipeline.  */
static void
offer_prefetching (struct loop *loop)
{
  struct scheme *scheme = NEW (struct scheme, 1);
  scheme->pin = pin_copy (&loop->surveyed);
  scheme->pin.note = copy_text ("prefetching alone");
  loop->default_arm
      = add_arm (loop, (struct arm){ .scheme = scheme, .prefetch = true });
}

void
offer_arms (struct loop *loop)
{
  if (loop->surveyed.recipe.cut)
    offer_default (loop);
  else if (loop->surveyed.prefetch == ANSWER_YES)
    offer_prefetching (loop);
  for (struct search search = { loop, 0 }; search.analysis < ANALYSIS_COUNT;
       search.analysis++)
    for (unsigned kind = 0;
         kind < PARTITIONER_COUNT && loop->graphs[search.analysis].node_count;
         kind++)
      {
        const struct observer observer = { consider, &search };
        struct choice choice = partition_observed (
            &loop->graphs[search.analysis], kind, &observer);
        if (kind == PARTITIONER_COST && choice.plan.stage_count)
          offer_splits (&search, &choice.plan);
        plan_clear (&choice.plan);
      }
}

struct pin
pin_for_arm (const struct loop *loop, const struct arm *arm)
{
  struct pin pin = arm ? pin_copy (&arm->scheme->pin)
                       : pin_new (loop->surveyed.loop, loop->surveyed.shape);
  pin.prefetch = arm && arm->prefetch ? ANSWER_YES : ANSWER_NO;
  if (!arm)
    {
      pin.pipeline = ANSWER_NO;
      return pin;
    }
  pin.block = arm == loop->default_arm
                  ? loop->surveyed.block
                  : block_for_grain (arm->grain, loop->reference.nanoseconds);
  if (pin.block)
    append_text (&pin.note, ", blocks of %u", pin.block);
  if (!arm->prefetch)
    append_text (&pin.note, ", no prefetching");
  return pin;
}
