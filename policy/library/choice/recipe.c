/* From recipes to plans and back.  A recipe may come from anywhere, so its
   plan goes through the checker like any other.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/choice/recipe.h"
#include "policy/library/plan/check.h"
#include "policy/library/support/digest.h"
#include "policy/library/support/memory.h"

static_assert (sizeof STAGE_DIGITS - 1 == DSWP_MAX_STAGES,
               "each stage has a digit");

static const char digits[] = STAGE_DIGITS;

static struct plan
build_checked (const struct dag *dag, struct cut cut)
{
  struct plan plan = plan_build (dag, cut);
  if (!plan_is_pipeline (&plan)
      || plan_check (dag->graph, &plan).kind != FLAW_NONE)
    plan_clear (&plan);
  return plan;
}

unsigned
recipe_stage (const struct recipe *recipe, unsigned component)
{
  return strchr (digits, recipe->cut[component]) - digits;
}

struct plan
recipe_follow (const struct loop_graph *graph, const struct recipe *recipe)
{
  struct plan plan = {};
  struct dag dag = dag_build (graph, recipe->remedy_kinds);
  const unsigned count = dag.component_count;
  if (recipe->cut && strspn (recipe->cut, digits) == count
      && !recipe->cut[count])
    {
      SCOPED unsigned char *stage_of = NEW (unsigned char, count);
      for (unsigned index = 0; index < count; index++)
        stage_of[index] = recipe_stage (recipe, index);
      plan = build_checked (&dag, (struct cut){ stage_of, recipe->ordering });
    }
  dag_release (&dag);
  return plan;
}

struct recipe
recipe_for_cut (const struct dag *dag, struct cut cut)
{
  char *text = NEW (char, dag->component_count);
  for (unsigned index = 0; index < dag->component_count; index++)
    text[index] = digits[cut.stage_of[index]];
  return (struct recipe){ dag->remedy_kinds, cut.ordering, text };
}

struct recipe
recipe_for_plan (const struct loop_graph *graph, const struct plan *plan)
{
  struct recipe recipe = {};
  const uint64_t wanted = plan_signature (graph, plan);
  SCOPED unsigned char *stage_of = NEW (unsigned char, graph->node_count);
  for (unsigned kinds = 0; kinds <= REMEDY_KIND_COUNT && !recipe.cut; kinds++)
    {
      struct dag dag = dag_build (graph, kinds);
      for (unsigned node = 0; node < graph->node_count; node++)
        stage_of[dag.component_of[node]] = plan->placements[node].owner;
      for (struct cut cut = { stage_of, ORDER_AS_NEEDED };
           cut.ordering <= ORDER_ALL && !recipe.cut; cut.ordering++)
        {
          struct plan built = build_checked (&dag, cut);
          if (plan_signature (graph, &built) == wanted)
            recipe = recipe_for_cut (&dag, cut);
          plan_clear (&built);
        }
      dag_release (&dag);
    }
  return recipe;
}

uint64_t
plan_signature (const struct loop_graph *graph, const struct plan *plan)
{
  uint64_t digest = 0;
  for (unsigned stage = 0; stage < plan->stage_count; stage++)
    {
      digest = digest_number (digest, plan->stages[stage].ordered);
      for (unsigned node = 0; node < graph->node_count; node++)
        digest = digest_number (digest,
                                plan_computes (plan, stage, node)
                                    ? ROLE_OWNED
                                    : plan->placements[node].roles[stage]);
    }
  for (unsigned index = 0; plan->stage_count && index < graph->remedy_count;
       index++)
    digest = digest_number (digest, plan->remedy_used[index]);
  return digest;
}
