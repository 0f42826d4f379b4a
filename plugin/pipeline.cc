/* The main pass.  It turns

       for (p = head; p; p = p->next)
         sum += work (p);

   into three functions that each run a block of iterations, and a call that
   offers them to the runtime in front of the untouched loop:

       walk:  for (i = 0; i < count && p; i++, p = p->next)  nodes[i] = p;
       work:  for (i = 0; i < count; i++)  terms[i] = work (nodes[i]);
       add:   for (i = 0; i < count; i++)  sum += terms[i];

   It plans for all loops first, then outlines the chosen ones, and changes the
   function last.  A nest has at most two pipelined loops on any path inward.
   The inner one serves entries that the outer one leaves to the original.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/summarize.h"
#include "plugin/choice/choice.h"
#include "plugin/choice/survey.h"
#include "plugin/emit/entry.h"
#include "plugin/emit/gating.h"
#include "plugin/graph/fusing.h"
#include "plugin/latency/alone.h"
#include "plugin/options.h"
#include "plugin/passes.h"
#include "plugin/profile/profile.h"
#include "plugin/report/dump.h"
#include "plugin/report/remarks.h"
#include "plugin/report/words.h"

namespace dswp
{

namespace
{

/* With fewer iterations than this, an outer loop leaves an entry to a
   pipelined loop inside it.  A sweep does not, since its rows depend on each
   other.  */
constexpr unsigned fewest_outer_trips = 8;

typedef auto_delete_vec<candidate> candidates;

/* Whether OUTER may leave entries to the original that are worth threads.  */
bool
needs_understudy (const candidate &outer)
{
  return options.force || !plan_scales (&outer.plan) || outer.count.exit
         || outer.plan.tentative_stages;
}

/* Settle between OUTER and the chosen loops inside it, which are among INNER.
 */
void
settle_nest (candidate &outer, array_slice<candidate *> inner)
{
  for (candidate *loop : inner)
    if (!is_chosen (*loop) || options.force)
      continue;
    else if (!outer.guide.overrides_estimates && !plan_scales (&outer.plan)
             && plan_scales (&loop->plan))
      outer.refuse (
          format ("the loop at line %d inside it uses threads better",
                  LOCATION_LINE (loop->location)));
    else if (!outer.steps)
      outer.fewest_trips = MAX (outer.fewest_trips, fewest_outer_trips);
}

/* The remark on LOOP waits for the verdict, if there is a check.  */
fusing_check *
check_fusing (const candidate &loop)
{
  const auto is_whole = [&] (class loop *cycle)
    {
      std::set<unsigned> owners;
      for (unsigned node = 0; node < loop.statements.length (); node++)
        if (flow_bb_inside_loop_p (cycle, gimple_bb (loop.statements[node])))
          owners.insert (loop.plan.placements[node].owner);
      return owners.size () == 1;
    };
  const auto give_remark
      = [place = get_pure_location (loop.location),
         text = describe_success (loop)] (std::optional<location_t> sum)
    {
      if (sum)
        report_missed (place, fusing_refusal (format (" (line %d)",
                                                      LOCATION_LINE (*sum))));
      else
        report_optimized (place, text);
    };
  fusing_check *check = fusing_check::begin (loop.body, is_whole, give_remark);
  if (check && !loop.prefetches_alone)
    dump_loop (loop);
  return check;
}

/* Add to ALL the loops inside PARENT.  OUTER is the chosen loop around them,
   or null.  */
void
plan_inside (class loop *parent, const candidate *outer, candidates &all)
{
  for (class loop *cycle = parent->inner; cycle; cycle = cycle->next)
    {
      candidate *loop = choose_analysis (cycle).release ();
      all.safe_push (loop);
      const unsigned first_inner = all.length ();
      if (!is_chosen (*loop))
        plan_inside (cycle, outer, all);
      else if (outer || !needs_understudy (*loop))
        for (class loop *inner : loops_list (cfun, 0, cycle))
          report_missed (location_of (inner),
                         format ("it is part of the pipelined loop at line %d",
                                 LOCATION_LINE (loop->location)));
      else
        {
          plan_inside (cycle, loop, all);
          settle_nest (*loop, { all.address () + first_inner,
                                all.length () - first_inner });
        }
    }
}

}

unsigned
pipeline_loops ()
{
  if (is_stage (cfun->decl))
    return 0;
  summarize_function ();
  candidates all;
  review_pins ();
  plan_inside (current_loops->tree_root, nullptr, all);
  if (options.profile)
    return profile_function (all);
  prefetch_refused_loops (all);
  survey_loops (all);
  end_planning ();

  auto_delete_vec<pipeline_entry> entries;
  for (candidate *loop : all)
    {
      fusing_check *check = is_chosen (*loop) ? check_fusing (*loop) : nullptr;
      if (!check)
        report (*loop);
      if (!is_chosen (*loop))
        continue;
      put_on_trial (*loop);
      entries.safe_push (new pipeline_entry (*loop, check));
    }
  if (entries.is_empty ())
    return 0;
  install_entries (entries);
  return TODO_cleanup_cfg;
}

}
