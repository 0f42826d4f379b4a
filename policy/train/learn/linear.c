/* SARSA with linear function approximation and eligibility traces (Sutton and
   Barto, "Reinforcement Learning").

   An episode goes down a nest until it takes a loop, and then decides on a
   scheme, a block size and prefetching.  Its reward is the logarithm of the
   speedup.  The value of a decision is the cost model's estimate, plus three
   corrections that start at zero: weights that all loops share, weights of the
   loop's own, and a bias for the scheme.  Only the first go into a policy.

   A trial costs far more than an update, so past episodes are replayed; and no
   arm is tried twice.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/learn/learner.h"
#include <math.h>

enum step_kind
{
  STEP_SCHEME,
  STEP_GRAIN,
  STEP_PREFETCH,
  STEP_COUNT
};

/* The past episodes that are replayed after a new one.  */
constexpr int REPLAYS = 32;

constexpr double epsilon = 0.1;
constexpr double alpha = 0.3;
constexpr double lambda = 0.9;
/* How the shared weights and a bias move, for each move of a loop's own.  */
constexpr double shared_rate = 0.2;
constexpr double bias_rate = 0.5;
/* What is hoped of a scheme and of a setting that have not been tried, beyond
   their values.  */
constexpr double scheme_optimism = 0.3;
constexpr double setting_optimism = 0.15;
/* How much slower than this a plan is, does not matter.  */
constexpr double least_speedup = 0.5;

static struct vector
features_of_arm (const struct arm *arm)
{
  return features_with (arm->scheme->features, arm->grain, arm->prefetch);
}

static double
value_of (const struct agent *agent, const struct loop *loop,
          const struct arm *arm)
{
  const struct vector features = features_of_arm (arm);
  return features.of[FEATURE_ESTIMATE]
         + weighted_sum (&agent->values.weights, &features)
         + weighted_sum (&loop->weights, &features) + arm->scheme->bias;
}

static double
optimistic_value (const struct agent *agent, const struct loop *loop,
                  const struct arm *arm)
{
  unsigned with_scheme = 0, with_setting = 0;
  for (unsigned index = 0; index < loop->arm_count; index++)
    {
      const struct arm *other = loop->arms[index];
      with_scheme += other->visits && other->scheme == arm->scheme;
      with_setting += other->visits && other->grain == arm->grain
                      && other->prefetch == arm->prefetch;
    }
  return value_of (agent, loop, arm) + scheme_optimism / (1 + with_scheme)
         + setting_optimism / (1 + with_setting);
}

/* Whether ARM makes the same first STEPS decisions as MODEL.  */
static bool
agrees (const struct arm *arm, const struct arm *model, unsigned steps)
{
  return (steps <= STEP_SCHEME || arm->scheme == model->scheme)
         && (steps <= STEP_GRAIN || arm->grain == model->grain)
         && (steps <= STEP_PREFETCH || arm->prefetch == model->prefetch);
}

/* Of the open arms of LOOP that agree with MODEL for STEPS steps, the most
   hopeful or, if EXPLORES, a random one; or null.  */
static struct arm *
complete (struct agent *agent, const struct loop *loop,
          const struct arm *model, unsigned steps, bool explores)
{
  struct arm *best = nullptr;
  double most = -INFINITY;
  for (unsigned index = 0; index < loop->arm_count; index++)
    {
      struct arm *arm = loop->arms[index];
      if (!is_open (loop, arm) || !agrees (arm, model, steps))
        continue;
      const double hope = explores ? erand48 (agent->random)
                                   : optimistic_value (agent, loop, arm);
      if (hope > most)
        {
          best = arm;
          most = hope;
        }
    }
  return best;
}

static struct arm *
choose_arm (struct agent *agent, const struct loop *loop)
{
  struct arm *arm = complete (agent, loop, nullptr, 0, false);
  for (unsigned step = 0; step < STEP_COUNT && loop->is_tried; step++)
    if (erand48 (agent->random) < epsilon)
      arm = complete (agent, loop, complete (agent, loop, arm, step, true),
                      step + 1, false);
  return arm;
}

/* The seconds that a new arm of LOOP may save.  */
static double
own_expected_saving (struct agent *agent, struct loop *loop)
{
  const struct arm *arm = complete (agent, loop, nullptr, 0, false);
  if (!arm)
    return -INFINITY;
  return loop->is_tried ? saving_of (loop).seconds
                              * -expm1 (-optimistic_value (agent, loop, arm))
                        : INFINITY;
}

/* The seconds that the loops inside LOOP may save, if one gets a new arm.  */
static double
inner_expected_saving (struct agent *agent, struct loop *loop)
{
  if (count_open_within (loop) == count_open (loop))
    return -INFINITY;
  double sum = 0;
  FOR_EACH_CHILD (child, loop)
    sum += count_open_within (child)
               ? fmax (own_expected_saving (agent, child),
                       inner_expected_saving (agent, child))
               : saving_of (child).saved;
  return sum;
}

static bool
choose_in (struct agent *agent, struct loop *loop)
{
  const double own = own_expected_saving (agent, loop);
  const double inner = inner_expected_saving (agent, loop);
  if (own == -INFINITY && inner == -INFINITY)
    return false;
  const bool explores = isfinite (own) && isfinite (inner)
                        && erand48 (agent->random) < epsilon;
  loop->chosen
      = (own >= inner) != explores ? choose_arm (agent, loop) : nullptr;
  if (!loop->chosen)
    FOR_EACH_CHILD (child, loop)
      choose_in (agent, child);
  return true;
}

/* Move the value of a decision by ERROR, and those of earlier ones by their
   share in the TRACE and the BIAS_TRACE.  */
static void
correct (struct agent *agent, struct experience past,
         const struct vector *trace, double bias_trace, double error)
{
  const struct vector features = features_of_arm (past.arm);
  const double step
      = error
        / ((1 + shared_rate) * weighted_sum (&features, &features)
           + bias_rate);
  for (unsigned index = 0; index < FEATURE_COUNT; index++)
    {
      agent->values.weights.of[index] += shared_rate * step * trace->of[index];
      past.loop->weights.of[index] += step * trace->of[index];
    }
  past.arm->scheme->bias += bias_rate * step * bias_trace;
}

static void
replay (struct agent *agent, struct experience past)
{
  const struct arm *arm = past.arm;
  const struct arm states[STEP_COUNT]
      = { { .scheme = arm->scheme, .prefetch = true },
          { .scheme = arm->scheme, .grain = arm->grain, .prefetch = true },
          *arm };
  struct vector trace = {};
  double bias_trace = 0;
  for (unsigned step = 0; step < STEP_COUNT; step++)
    {
      const struct vector features = features_of_arm (&states[step]);
      for (unsigned index = 0; index < FEATURE_COUNT; index++)
        trace.of[index] = lambda * trace.of[index] + features.of[index];
      bias_trace = lambda * bias_trace + 1;
      const bool is_last = step + 1 == STEP_COUNT;
      const double q = value_of (agent, past.loop, &states[step]);
      const double updated = sarsa_update (
          q, alpha,
          is_last ? log (fmax (arm->score.speedup, least_speedup)) : 0, 1,
          is_last ? 0 : value_of (agent, past.loop, &states[step + 1]));
      correct (agent, past, &trace, bias_trace, updated - q);
    }
}

static bool
is_remembered (const struct agent *agent, const struct arm *arm)
{
  FOR_EACH (past, agent->experiences, agent->experience_count)
    if (past->arm == arm)
      return true;
  return false;
}

static void
learn_from (struct agent *agent, struct loop *loop)
{
  const struct arm *arm = loop->chosen;
  if (!arm)
    FOR_EACH_CHILD (child, loop)
      learn_from (agent, child);
  if (!arm || !arm->scheme->pin.recipe.cut || arm->score.result == RESULT_IDLE
      || arm->score.result > RESULT_TIMED || is_remembered (agent, arm))
    return;
  const struct experience latest = { loop, arm };
  APPEND (agent->experiences, agent->experience_count, latest);
  for (unsigned round = 0; round < REPLAYS; round++)
    replay (agent, agent->experiences[draw (agent, agent->experience_count)]);
  replay (agent, latest);
}

const struct learner linear_learner = { "linear", choose_in, learn_from };
