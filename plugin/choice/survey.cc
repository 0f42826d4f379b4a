/* Surveying loops; policy/library/choice/survey.h has the form.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/choice/survey.h"
#include "plugin/choice/choice.h"
#include "plugin/choice/shape.h"
#include "plugin/options.h"
#include "plugin/report/words.h"

namespace dswp
{

namespace
{

/* Write the graph of each analysis under which CYCLE has a plan.  */
bool
write_graphs (class loop *cycle, const char *shape)
{
  pin any_plan = pin_new (nullptr, nullptr);
  any_plan.pipeline = ANSWER_YES;
  bool has_doubts = false;
  for (analysis kind :
       { ANALYSIS_CAUTIOUS, ANALYSIS_BOLD, ANALYSIS_WAVEFRONT })
    {
      if (kind == ANALYSIS_BOLD && !has_doubts)
        continue;
      const candidate_pointer loop = analyse (cycle, kind, &any_plan);
      has_doubts = loop->has_doubts;
      if (is_chosen (*loop)
          && !survey_write_graph (options.survey_directory, shape, kind,
                                  &loop->graph))
        return false;
    }
  return true;
}

/* TAKEN is the candidate that pipelines or prefetches CYCLE, or null.  */
bool
write_loop (class loop *cycle, const candidate *taken)
{
  const candidate *chosen
      = taken && !taken->prefetches_alone ? taken : nullptr;
  std::string parent = shape_of (loop_outer (cycle));
  std::string portable = portable_shape_of (cycle);
  surveyed_loop seen
      = { pin_new (name_of (cycle).c_str (), shape_of (cycle).c_str ()),
          loop_depth (cycle) > 1 ? parent.data () : nullptr, portable.data (),
          pin_of (cycle) != nullptr };
  pin &choice = seen.pin;
  choice.pipeline = chosen ? ANSWER_YES : ANSWER_NO;
  choice.prefetch = taken && taken->may_prefetch ? ANSWER_YES : ANSWER_NO;
  if (chosen)
    {
      choice.analysis = analysis_of (*chosen);
      choice.recipe = recipe_for_plan (&chosen->graph, &chosen->plan);
      choice.block = chosen->block_size;
    }
  const char *directory = options.survey_directory;
  const bool is_written
      = write_graphs (cycle, choice.shape)
        && (!chosen
            || survey_write_graph (directory, choice.shape, choice.analysis,
                                   &chosen->graph))
        && survey_write_loop (directory, &seen);
  pin_release (&choice);
  return is_written;
}

}

void
survey_loops (const vec<candidate *> &planned)
{
  if (!options.survey_directory)
    return;
  for (class loop *cycle : loops_list (cfun, 0))
    {
      const candidate *chosen = nullptr;
      for (const candidate *loop : planned)
        if (loop->offered ().loop == cycle && is_chosen (*loop))
          chosen = loop;
      if (!write_loop (cycle, chosen))
        fatal_error (UNKNOWN_LOCATION, "dswp cannot write into %qs: %m",
                     options.survey_directory);
    }
}

void
put_on_trial (candidate &loop)
{
  loop.is_on_trial = options.trial;
  if (loop.is_on_trial)
    loop.name = shape_of (loop.offered ().loop);
}

}
