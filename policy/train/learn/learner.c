/* The loop of training.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/learn/learner.h"
#include "policy/library/support/digest.h"
#include "policy/train/run/command.h"
#include "policy/train/run/trial.h"

const struct learner *const learners[LEARNER_COUNT]
    = { &thesis_learner, &random_learner, &linear_learner };

struct agent
new_agent (const struct learner *learner, const struct policy *start,
           unsigned seed)
{
  struct agent agent
      = { .learner = learner, .values = policy_combine (start, nullptr) };
  const uint64_t bits = digest_number (0, seed);
  memcpy (agent.random, &bits, sizeof agent.random);
  return agent;
}

unsigned
draw (struct agent *agent, unsigned limit)
{
  return (unsigned)(erand48 (agent->random) * limit);
}

unsigned
count_open (const struct loop *loop)
{
  unsigned count = 0;
  FOR_EACH (arm, loop->arms, loop->arm_count)
    count += is_open (loop, *arm);
  return count;
}

unsigned
count_open_within (const struct loop *loop)
{
  unsigned count = 0;
  for (const struct loop *each = loop; each != loop->end; each++)
    count += count_open (each);
  return count;
}

/* Choose for the next trial of WHOLE.  Return whether there is one.  */
static bool
choose (struct agent *agent, struct loop *whole)
{
  bool has_trial = false;
  choose_best (whole, required_saving);
  FOR_EACH_CHILD (nest, whole)
    has_trial |= agent->learner->choose (agent, nest);
  return has_trial;
}

static void
make_step (struct agent *agent, struct program *program, unsigned trials)
{
  struct loop *whole = program->whole;
  const bool is_new = make_trial (program);
  const double speedup = speedup_of (saving_of (whole));
  APPEND (program->curve, program->trial_count, speedup);
  if (agent->learner->learn)
    FOR_EACH_CHILD (nest, whole)
      agent->learner->learn (agent, nest);
  choose_best (whole, required_saving);
  if (is_new)
    fprintf (stderr, "%s: trial %u of %u: %.2fx, best %.2fx\n",
             program->commands->title, program->trial_count, trials, speedup,
             speedup_of (saving_of (whole)));
}

void
train (struct agent *agent, struct program *programs, unsigned count,
       unsigned trials)
{
  for (unsigned trial = 0; trial < trials; trial++)
    FOR_EACH (each, programs, count)
      {
        heed_signals ();
        choose_defaults (each->whole);
        if (each->trial_count == trial
            && (trial == 0 || choose (agent, each->whole)))
          make_step (agent, each, trials);
      }
  for (unsigned index = 0; index < count; index++)
    choose_best (programs[index].whole, required_saving);
}
