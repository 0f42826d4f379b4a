/* Surveying loops for the trainer; policy/library/choice/survey.h has the
   form.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/planning/policy.h"
#include "plugin/planning/shape.h"
#include "plugin/remarks/remarks.h"
#include "plugin/support/options.h"

namespace dswp
{
namespace
{

/* Write the graph of each analysis under which LOOP has a plan.  */
bool
write_graphs (class loop *loop, const char *shape)
{
  pin any_plan = pin_new (nullptr, nullptr);
  any_plan.pipeline = ANSWER_YES;
  bool has_doubts = false;
  for (const analysis kind :
       { ANALYSIS_CAUTIOUS, ANALYSIS_BOLD, ANALYSIS_WAVEFRONT })
    if (kind != ANALYSIS_BOLD || has_doubts)
      {
        const loop_decision decided = plan_threads (loop, kind, &any_plan);
        has_doubts = decided.facts && decided.facts->invariants.has_doubts;
        if (decided.is_chosen ()
            && !survey_write_graph (options.survey_directory, shape, kind,
                                    decided.graph.get ()))
          return false;
      }
  return true;
}

/* TAKEN is the plan that pipelines or prefetches LOOP, or null.  */
bool
write_loop (class loop *loop, const loop_plan *taken)
{
  const loop_plan *chosen
      = taken && taken->strategy != DSWP_PREFETCH_ONLY ? taken : nullptr;
  std::string parent = shape_of (loop_outer (loop)),
              portable = portable_shape_of (loop);
  surveyed_loop seen
      = { pin_new (name_of (loop).c_str (), shape_of (loop).c_str ()),
          loop_depth (loop) > 1 ? parent.data () : nullptr, portable.data (),
          pin_of (loop) != nullptr };
  pin &choice = seen.pin;
  choice.pipeline = chosen ? ANSWER_YES : ANSWER_NO;
  choice.prefetch
      = taken && (taken->may_prefetch || taken->strategy == DSWP_FIXED_BLOCKS)
            ? ANSWER_YES
            : ANSWER_NO;
  if (chosen)
    {
      choice.analysis = chosen->loop.kind;
      choice.recipe = recipe_for_plan (chosen->graph.get (), chosen);
      choice.block = chosen->block_size;
    }
  const char *directory = options.survey_directory;
  const bool is_written
      = write_graphs (loop, choice.shape)
        && (!chosen
            || survey_write_graph (directory, choice.shape, choice.analysis,
                                   chosen->graph.get ()))
        && survey_write_loop (directory, &seen);
  pin_release (&choice);
  return is_written;
}

}

void
survey_loops (std::span<const loop_decision> all)
{
  if (options.survey_directory)
    for (class loop *loop : loops_list (cfun, 0))
      {
        const auto taken = std::ranges::find_if (
            all, [&] (const loop_decision &each)
              { return each.loop == loop && each.is_chosen (); });
        if (!write_loop (loop,
                         taken == all.end () ? nullptr : taken->plan->get ()))
          fatal_error (UNKNOWN_LOCATION, "dswp cannot write into %qs: %m",
                       options.survey_directory);
      }
}

}
