/* What the learners share.  In each trial a learner chooses arms, and then
   learns from their scores.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#pragma once

#include "policy/train/run/program.h"
#include "policy/train/space/best.h"

/* A loop's arm, as one trial had it.  */
struct experience
{
  struct loop *loop;
  const struct arm *arm;
};

/* All that a learner knows, besides what is kept with loops and schemes.  */
struct agent
{
  const struct learner *learner;
  /* The learned values.  */
  struct policy values;
  /* The state of erand48.  */
  unsigned short random[3];
  /* The linear learner's past.  */
  struct experience *experiences;
  unsigned experience_count;
};

struct learner
{
  const char *name;
  /* Choose arms in NEST, an outermost loop, which has its best ones so far.
     Return false if there is nothing left to try there.  */
  bool (*choose) (struct agent *agent, struct loop *nest);
  /* Learn from the trial of NEST; or null.  */
  void (*learn) (struct agent *agent, struct loop *nest);
};

extern const struct learner thesis_learner, random_learner, linear_learner;

/* Those, in that order.  */
constexpr int LEARNER_COUNT = 3;
extern const struct learner *const learners[LEARNER_COUNT];

struct agent new_agent (const struct learner *learner,
                        const struct policy *start, unsigned seed);

/* Let AGENT make up to TRIALS trials of each of the COUNT PROGRAMS, in turn,
   and leave the best arms chosen.  A program's first trial is of the default.
 */
void train (struct agent *agent, struct program *programs, unsigned count,
            unsigned trials);

/* A number from 0 to just below LIMIT.  */
unsigned draw (struct agent *agent, unsigned limit);

/* How many arms of LOOP are open; and of it and those inside it.  */
unsigned count_open (const struct loop *loop);
unsigned count_open_within (const struct loop *loop);

/* The analysis that a classic partitioner would cut LOOP under, if it has the
   choice of a nest's loops; or ANALYSIS_OPEN to pass on to those inside.  */
enum analysis classic_analysis (struct loop *loop);

/* The value Q, moved by the rate ALPHA toward REWARD plus GAMMA times the
   value of the NEXT state and action.  */
static inline double
sarsa_update (double q, double alpha, double reward, double gamma, double next)
{
  return q + alpha * (reward + gamma * next - q);
}
