/* The learners, and what policies can do to any graph.  A learner meets scores
   that are in the log already, so nothing is built or timed.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/choice/choose.h"
#include "policy/library/support/memory.h"
#include "policy/train/learn/learner.h"
#include "policy/train/run/log.h"
#include "testsuite/policy/expect.h"
#include "testsuite/policy/random.h"
#include <math.h>
#include <stdlib.h>

/* Searches are tried on so many programs, with at least so many arms.  */
constexpr int PROGRAMS = 20;
constexpr int FEWEST_ARMS = 40;
constexpr int FEWEST_TRIALS = 4;
constexpr int FEW_TRIALS = 10;
constexpr int ENOUGH_TRIALS = 2000;

static unsigned short random_state[3];

/* Figure 4.8 of the thesis, and its walk through three states.  */
static void
test_worked_example (void)
{
  double q[4][4]
      = { { 1, 3, 6, 8 }, { 4, 2, 5, 1 }, { 1, 6, 8, 2 }, { 4, -3, 10, 5 } };
  q[0][2] = sarsa_update (q[0][2], 0.1, 4, 0.8, q[1][3]);
  q[1][3] = sarsa_update (q[1][3], 0.1, 1, 0.8, q[3][1]);
  expect (fabs (q[0][2] - 5.88) < 1e-9 && fabs (q[1][3] - 0.76) < 1e-9,
          "the thesis's worked example", "Q became %g and %g", q[0][2],
          q[1][3]);
}

static void
test_bins (void)
{
  expect (
      bin_of (TRAIT_CYCLE_RATIO, 0.2) == 1
          && bin_of (TRAIT_CYCLE_RATIO, 0.5) == 5
          && bin_of (TRAIT_CYCLE_RATIO, 1) == 10
          && bin_of (TRAIT_LATENCY, 10) == 0 && bin_of (TRAIT_LATENCY, 81) == 3
          && bin_of (TRAIT_FLOWS, 0) == 0 && bin_of (TRAIT_FLOWS, 3) == 2
          && bin_of (TRAIT_SLACK, 50) == 0 && bin_of (TRAIT_PERCENT, 70) == 5,
      "the bins are those of Table 4.1", "a bound is on the wrong side");
}

static enum outcome
judge_plan (const struct loop_graph *graph, struct plan plan)
{
  const enum outcome outcome
      = plan.stage_count
            ? outcome_of (plan_check (graph, &plan).kind == FLAW_NONE)
            : OUTCOME_VACUOUS;
  plan_clear (&plan);
  return outcome;
}

static enum outcome
any_values_are_legal (struct loop_graph *graph, const void *has_table)
{
  struct policy policy = { .table = has_table ? table_new () : nullptr };
  for (unsigned index = 0; index < FEATURE_COUNT; index++)
    policy.weights.of[index] = 40 * erand48 (random_state) - 20;
  const struct informed_choice chosen
      = policy_choose (&policy, graph, ANALYSIS_CAUTIOUS);
  policy_clear (&policy);
  return judge_plan (graph, chosen.choice.plan);
}

static enum outcome
any_pin_is_legal (struct loop_graph *graph, const void *unused)
{
  (void)unused;
  struct dag dag = dag_build (graph, REMEDY_KIND_COUNT);
  struct recipe recipe = { dag.remedy_kinds, nrand48 (random_state) % 3,
                           allocate_array (dag.component_count + 1, 1) };
  for (unsigned index = 0; index < dag.component_count; index++)
    recipe.cut[index] = STAGE_DIGITS[3 * index / dag.component_count
                                     + (nrand48 (random_state) % 16 == 0)];
  const struct plan plan = recipe_follow (graph, &recipe);
  free (recipe.cut);
  dag_release (&dag);
  return judge_plan (graph, plan);
}

static enum outcome
no_values_are_the_cost_model (struct loop_graph *graph, const void *unused)
{
  (void)unused;
  struct choice plain = partition (graph, PARTITIONER_COST);
  struct informed_choice chosen
      = policy_choose (&(struct policy){ 0 }, graph, ANALYSIS_CAUTIOUS);
  const bool agree = plain.verdict == chosen.choice.verdict && !chosen.block
                     && chosen.prefetch
                     && plan_signature (graph, &plain.plan)
                            == plan_signature (graph, &chosen.choice.plan);
  plan_clear (&plain.plan);
  plan_clear (&chosen.choice.plan);
  return outcome_of (agree);
}

/* A machine on which the cost model is wrong: more stages and small blocks are
   better.  */
static double
true_speedup (const struct arm *arm)
{
  const double *feature = arm->scheme->features.of;
  return exp (feature[FEATURE_ESTIMATE] / 2 + feature[FEATURE_STAGES])
         * (arm->grain == GRAIN_SMALL ? 1.3 : 1);
}

/* Put into the log a score for each arm of LOOP, and return the best.  */
static double
log_all_arms (const char *key, struct loop *loop)
{
  double best = 1;
  loop->reference.nanoseconds = 100;
  for (unsigned index = 0; index < loop->arm_count; index++)
    {
      const struct arm *arm = loop->arms[index];
      log_add (key, pin_for_arm (loop, arm),
               (struct score){ RESULT_TIMED, 1, true_speedup (arm), 1, 100 });
      best = fmax (best, true_speedup (arm));
    }
  return best;
}

/* A program whose one loop has the random graph of SEED.  */
static struct program
make_program (unsigned seed)
{
  struct loop *whole = allocate_array (2, sizeof *whole), *loop = whole + 1;
  whole->end = loop->end = whole + 2;
  loop->surveyed = pin_new ("app.c:1:1", "0");
  loop->graphs[ANALYSIS_CAUTIOUS] = random_graph (seed);
  offer_arms (loop);
  return (struct program){ .whole = whole, .key = format_text ("%u", seed) };
}

/* The mean share of the best speed that LEARNER reaches in TRIALS.  It keeps
   its knowledge from one program to the next if REMEMBERS.  */
static double
reach (const struct learner *learner, unsigned trials, bool remembers)
{
  static const struct policy empty;
  static struct program program;
  struct agent agent = new_agent (learner, &empty, 0);
  double sum = 0;
  for (unsigned seed = 1, count = 0; count < PROGRAMS; seed++)
    {
      program = make_program (seed);
      if (program.whole[1].arm_count < FEWEST_ARMS)
        continue;
      const double best = log_all_arms (program.key, program.whole + 1);
      agent.experience_count = 0;
      if (!remembers)
        agent.values = empty;
      train (&agent, &program, 1, trials);
      sum += speedup_of (saving_of (program.whole)) / best;
      count++;
    }
  free (agent.experiences);
  return sum / PROGRAMS;
}

static void
test_searches (void)
{
  const double all = reach (&random_learner, ENOUGH_TRIALS, false);
  expect (all > 0.999, "enough random trials find the best arm", "%g of it",
          all);
  const double blind = reach (&random_learner, FEW_TRIALS, false);
  const double fresh = reach (&linear_learner, FEW_TRIALS, false);
  expect (fresh > blind && fresh > 0.95,
          "the linear learner beats random search",
          "it reaches %g of the best, against %g", fresh, blind);
  const double naive = reach (&linear_learner, FEWEST_TRIALS, false);
  const double taught = reach (&linear_learner, FEWEST_TRIALS, true);
  expect (taught > naive, "what it learns carries over to other loops",
          "it reaches %g of the best, against %g", taught, naive);
}

int
main (void)
{
  test_worked_example ();
  test_bins ();
  expect_of_all_graphs ("any weights give a legal plan", any_values_are_legal,
                        nullptr);
  expect_of_all_graphs ("a table gives a legal plan", any_values_are_legal,
                        "");
  expect_of_all_graphs ("any pin gives a legal plan or none", any_pin_is_legal,
                        nullptr);
  expect_of_all_graphs ("an empty policy is the cost model",
                        no_values_are_the_cost_model, nullptr);
  test_searches ();
  return exit_status ();
}
