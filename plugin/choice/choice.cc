/* Choosing for one loop.  A pin goes before the learned values, and those
   before the cost model; but only what is legal can be chosen, and a pin that
   asks for anything else is ignored.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/choice/choice.h"
#include "plugin/options.h"
#include "plugin/report/remarks.h"
#include "plugin/report/words.h"

namespace dswp
{

namespace
{

double
expected_speedup (const candidate &loop)
{
  return loop.guide.correction * plan_speedup (&loop.plan, 2);
}

/* The better of the cautious analysis of CYCLE and the bold one.  */
candidate_pointer
plan_iterations (class loop *cycle, const pin *wish)
{
  candidate_pointer cautious = analyse (cycle, ANALYSIS_CAUTIOUS, wish);
  const bool is_good = is_chosen (*cautious) && plan_scales (&cautious->plan)
                       && cautious->count.exit;
  if (is_good || !cautious->has_doubts || !cautious->graph.edge_count)
    return cautious;
  candidate_pointer bold = analyse (cycle, ANALYSIS_BOLD, wish);
  const bool is_better
      = is_chosen (*bold)
        && (!is_chosen (*cautious)
            || expected_speedup (*bold) > expected_speedup (*cautious));
  return std::move (is_better ? bold : cautious);
}

/* The same, unless CYCLE only repeats a sweep.  */
candidate_pointer
plan_any_way (class loop *cycle, const pin *wish)
{
  candidate_pointer plain = plan_iterations (cycle, wish);
  if (!plain->graph.edge_count)
    return plain;
  candidate_pointer rows = analyse (cycle, ANALYSIS_WAVEFRONT, wish);
  return std::move (is_chosen (*rows) ? rows : plain);
}

/* Give LOOP the plan of the partitioner that was asked for, or of the learned
   values.  */
choice
choose_freely (candidate &loop)
{
  if (options.partitioner != PARTITIONER_COST)
    return partition (&loop.graph, options.partitioner);
  const informed_choice chosen
      = policy_choose (&current_policy (), &loop.graph, analysis_of (loop));
  loop.guide.correction = chosen.correction;
  loop.block_size = chosen.block;
  loop.may_prefetch = chosen.prefetch;
  return chosen.choice;
}

/* GCC can only guess how often the loop of a twin comes to its work, so a walk
   that does much at each node is left to the governor.  */
bool
is_worth_trying (const candidate &loop, enum verdict verdict)
{
  return verdict == VERDICT_PIPELINE || options.force
         || loop.guide.overrides_estimates
         || (verdict == VERDICT_NO_GAIN && loop.twin.is_heavy ());
}

bool
find_plan (candidate &loop, const pin *wish)
{
  if (wish && wish->recipe.cut)
    {
      loop.plan = recipe_follow (&loop.graph, &wish->recipe);
      return loop.plan.stage_count
             || loop.refuse ("its cut is not a legal pipeline of this loop");
    }
  const choice chosen = choose_freely (loop);
  loop.plan = chosen.plan;
  return (loop.plan.stage_count && is_worth_trying (loop, chosen.verdict))
         || loop.refuse (explain (loop, chosen));
}

}

candidate_pointer
analyse (class loop *cycle, analysis kind, const pin *wish)
{
  const bool has_rows
      = kind == ANALYSIS_WAVEFRONT && cycle->inner && !cycle->inner->next;
  candidate_pointer loop (has_rows ? new candidate (cycle->inner, cycle)
                                   : new candidate (cycle));
  loop->guide.pin = wish;
  loop->guide.overrides_estimates = wish && wish->pipeline == ANSWER_YES;
  loop->guide.is_bold = kind == ANALYSIS_BOLD;
  if (kind != ANALYSIS_WAVEFRONT)
    make_plan (*loop,
               loop->guide.is_bold ? boldness::bold : boldness::cautious);
  else if (!has_rows || !make_sweep_plan (*loop))
    loop->refuse ("it is no sweep whose steps can follow each other");
  return loop;
}

analysis
analysis_of (const candidate &loop)
{
  return loop.steps           ? ANALYSIS_WAVEFRONT
         : loop.guide.is_bold ? ANALYSIS_BOLD
                              : ANALYSIS_CAUTIOUS;
}

candidate_pointer
choose_analysis (class loop *cycle)
{
  const pin *wish = pin_of (cycle);
  if (wish && wish->pipeline == ANSWER_NO)
    {
      /* It may still prefetch, for which it must be analysed.  */
      candidate_pointer left = plan_iterations (cycle, nullptr);
      left->may_prefetch = wish->prefetch != ANSWER_NO;
      left->refuse ("the policy leaves it sequential");
      return left;
    }
  candidate_pointer loop = wish && wish->analysis != ANALYSIS_OPEN
                               ? analyse (cycle, wish->analysis, wish)
                               : plan_any_way (cycle, wish);
  if (is_chosen (*loop) || !loop->guide.overrides_estimates
      || !bisect_admits (loop->name.c_str ()))
    return loop;
  ignore_pin (wish, loop->location, loop->refusal);
  /* On trial, another plan would be measured under this one's name.  */
  return options.trial ? std::move (loop) : plan_any_way (cycle, nullptr);
}

bool
choose_plan (candidate &loop)
{
  const pin *wish = loop.guide.pin;
  if (!find_plan (loop, wish))
    return false;
  if (wish && wish->block)
    loop.block_size = wish->block;
  if (wish && wish->prefetch != ANSWER_OPEN)
    loop.may_prefetch = wish->prefetch == ANSWER_YES;
  if (loop.is_pinned && loop.plan.tentative_stages)
    return loop.refuse ("with -ffast-math its result would depend on timing");
  return bisect_admits (loop.name.c_str ())
         || loop.refuse ("the bisect argument leaves it out");
}

}
