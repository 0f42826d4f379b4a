/* Choosing among a loop's analyses, and among the loops of a nest.  That has
   at most two pipelined loops on any path inward.  The inner one serves
   entries that the outer one leaves to the original.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/planning/decision.h"
#include "plugin/planning/policy.h"
#include "plugin/support/options.h"

namespace dswp
{
namespace
{

/* With fewer iterations than this, an outer loop leaves an entry to a
   pipelined loop inside it.  A wavefront does not, since its rows depend on
   each other.  */
constexpr unsigned fewest_outer_trips = 8;

double
expected_speedup (const loop_decision &decided)
{
  return decided.plan ? (*decided.plan)->correction
                            * plan_speedup (decided.plan->get (), 2)
                      : 0;
}

/* LOOP as a wavefront if it is one, or else by the better of its cautious
   analysis and its bold one.  */
loop_decision
plan_any_way (class loop *loop, const pin *wish)
{
  loop_decision cautious = plan_threads (loop, ANALYSIS_CAUTIOUS, wish);
  if (!cautious.is_heavy)
    return cautious;
  if (loop_decision steps = plan_threads (loop, ANALYSIS_WAVEFRONT, wish);
      steps.is_chosen ())
    return steps;
  if (!cautious.facts->invariants.has_doubts
      || (cautious.scales () && cautious.facts->count.exit))
    return cautious;
  loop_decision bold = plan_threads (loop, ANALYSIS_BOLD, wish);
  return expected_speedup (bold) > expected_speedup (cautious) ? bold
                                                               : cautious;
}

/* Whether OUTER may leave entries to the original that are worth threads.  */
bool
may_decline (const loop_decision &outer)
{
  return options.force || !outer.scales () || outer.facts->count.exit
         || (*outer.plan)->tentative_stages;
}

/* Settle between OUTER and the chosen loops inside it, which are among INNER.
 */
void
settle_nest (loop_decision &outer, std::span<const loop_decision> inner)
{
  const bool may_yield = !outer.overrides_estimates && !outer.scales ();
  for (const loop_decision &each : inner)
    if (!each.is_chosen () || options.force)
      continue;
    else if (may_yield && each.scales ())
      outer.plan = refuse (
          format ("the loop at line %d inside it uses threads better",
                  LOCATION_LINE (location_of (each.loop))));
    else if (outer.plan && !outer.facts->steps)
      (*outer.plan)->fewest_trips
          = MAX ((*outer.plan)->fewest_trips, fewest_outer_trips);
}

/* Add to ALL the loops inside PARENT.  IS_NESTED says that a loop around them
   is chosen.  */
void
decide_inside (class loop *parent, bool is_nested,
               std::vector<loop_decision> &all)
{
  for (class loop *loop = parent->inner; loop; loop = loop->next)
    {
      const size_t own = all.size ();
      if (!all.emplace_back (decide_loop (loop)).is_chosen ())
        decide_inside (loop, is_nested, all);
      else if (is_nested || !may_decline (all[own]))
        for (class loop *inner : loops_list (cfun, 0, loop))
          all.push_back ({ .loop = inner,
                           .plan = refuse (format (
                               "it is part of the pipelined loop at line %d",
                               LOCATION_LINE (location_of (loop)))),
                           .is_enclosed = true });
      else
        {
          decide_inside (loop, true, all);
          settle_nest (all[own], std::span (all).subspan (own + 1));
        }
    }
}

}

/* A pin that asks for what is not legal is ignored.  */
loop_decision
decide_loop (class loop *loop)
{
  const pin *wish = pin_of (loop);
  if (wish && wish->pipeline == ANSWER_NO)
    {
      /* It may still prefetch, for which it must be analysed.  */
      loop_decision left = plan_threads (loop, ANALYSIS_CAUTIOUS, nullptr);
      left.may_prefetch = wish->prefetch != ANSWER_NO;
      left.plan = refuse ("the policy leaves it sequential");
      return left;
    }
  loop_decision decided = wish && wish->analysis != ANALYSIS_OPEN
                              ? plan_threads (loop, wish->analysis, wish)
                              : plan_any_way (loop, wish);
  if (decided.is_chosen () || !decided.overrides_estimates
      || !bisect_admits (name_of (loop).c_str ()))
    return decided;
  ignore_pin (wish, location_of (loop), decided.plan.error ().reason);
  /* On trial, another plan would be measured under this one's name.  */
  return options.trial ? decided : plan_any_way (loop, nullptr);
}

std::vector<loop_decision>
decide_nests ()
{
  std::vector<loop_decision> all;
  review_pins ();
  decide_inside (current_loops->tree_root, false, all);
  return all;
}

}
