/* The learner of Fitzmorris, "Learning Assisted Decoupled Software
   Pipelining", sections 4.4 and 5.5: tabular SARSA, rewarded with the speedup
   on the last step of a cut.  policy/library/choice/table.h has its states and
   actions.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/learn/learner.h"

constexpr double epsilon = 0.1;
constexpr double discount = 0.95;

enum analysis
classic_analysis (struct loop *loop)
{
  if (loop->surveyed.recipe.cut)
    return loop->surveyed.analysis;
  FOR_EACH_INSIDE (inner, loop)
    if (inner->surveyed.recipe.cut)
      return ANALYSIS_OPEN;
  for (unsigned kind = 0; kind < ANALYSIS_WAVEFRONT && loop->arm_count; kind++)
    if (loop->graphs[kind].node_count)
      return kind;
  return ANALYSIS_OPEN;
}

/* A cut that is no legal pipeline leaves all of the loop sequential.  */
static bool
cut_loops (struct agent *agent, struct loop *loop)
{
  const enum analysis analysis = classic_analysis (loop);
  if (analysis == ANALYSIS_OPEN)
    {
      bool has_trial = false;
      FOR_EACH_CHILD (child, loop)
        has_trial |= cut_loops (agent, child);
      return has_trial;
    }
  if (loop->is_tried && !loop->is_live)
    return false;
  if (!agent->values.table)
    agent->values.table = table_new ();
  loop->episode = table_cut (agent->values.table, &loop->graphs[analysis],
                             epsilon, agent->random);
  loop->chosen = arm_for_recipe (loop, analysis, &loop->episode.recipe);
  FOR_EACH_INSIDE (inner, loop)
    inner->chosen = nullptr;
  return true;
}

static void
learn_episode (struct q_table *table, const struct episode *episode,
               double reward)
{
  for (unsigned index = 0; index < episode->step_count; index++)
    {
      const struct step *step = &episode->steps[index];
      const bool is_last = index + 1 == episode->step_count;
      double *q = &table->q[step->state][step->action];
      *q = sarsa_update (*q, options.alpha, is_last ? reward : 0, discount,
                         is_last ? 0
                                 : table->q[step[1].state][step[1].action]);
    }
}

static void
learn_cuts (struct agent *agent, struct loop *nest)
{
  for (struct loop *loop = nest; loop != nest->end; loop++)
    {
      const struct score score
          = loop->chosen ? loop->chosen->score
                         : (struct score){ RESULT_DECLINED, .speedup = 1 };
      if (score.result != RESULT_IDLE)
        learn_episode (agent->values.table, &loop->episode,
                       score.result > RESULT_TIMED ? 0 : score.speedup);
      free (loop->episode.steps);
      free (loop->episode.recipe.cut);
      loop->episode = (struct episode){};
    }
}

const struct learner thesis_learner = { "thesis", cut_loops, learn_cuts };
