/* A trial is one build and a few runs.  An arm is measured only once, so close
   calls are repeated while the program is there to run.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/run/trial.h"
#include "policy/train/run/log.h"
#include "policy/train/run/statistics.h"
#include "policy/train/space/best.h"
#include <err.h>
#include <math.h>

constexpr int MOST_RUNS = 5;
/* An arm that leads needs this many runs.  */
constexpr int LEADER_RUNS = 3;
/* The runs that time the originals.  */
constexpr int ORIGINAL_RUNS = 3;
/* The final check has rounds of a build and some runs, on each side.  */
constexpr int CHECK_ROUNDS = 2;
constexpr int CHECK_RUNS = 3;
constexpr int ALL_RUNS = CHECK_ROUNDS * CHECK_RUNS;

/* By how much one run's speedup may be off, as a share.  */
constexpr double noise = 0.1;
/* Less than this share of its estimate is a surprise.  */
constexpr double surprise = 0.6;

/* In the final check, a trained run may take this share of the default's time.
   A tie is no evidence, and goes to the default.  */
constexpr double checked_share = 0.98;

/* The runs of one trial.  */
struct series
{
  struct program *program;
  unsigned count;
  /* For each run, as from read_counters.  */
  struct counters *counts[MOST_RUNS];
  /* For each loop, the nanoseconds of an iteration of the original, or 0.  */
  double *costs;
  bool has_timed_originals;
};

static const struct score *
logged_score (const struct program *program, const struct loop *loop)
{
  struct pin pin = pin_for_arm (loop, loop->chosen);
  const struct score *score
      = log_find (program->key, &pin, loop->chosen->visits);
  pin_release (&pin);
  return score;
}

static bool
is_unknown (const struct program *program, const struct loop *loop)
{
  return needs_trial (loop, loop->chosen) && !logged_score (program, loop);
}

/* The score of LOOP in the best run of SERIES, since a disturbance can only
   slow a run.  */
static struct score
summarize (const struct series *series, const struct loop *loop)
{
  const size_t place = loop - series->program->whole;
  struct score best = { .speedup = 1 };
  for (unsigned run = 0; run < series->count; run++)
    {
      const struct score score
          = score_of (series->counts[run] + place, series->costs + place,
                      loop->end - loop);
      if (score.result == best.result ? score.speedup > best.speedup
                                      : score.result > best.result)
        best = score;
    }
  best.runs = series->count;
  return best;
}

/* Everything is compared with the default, so that gets all runs.  A first run
   far below the estimate may have lacked a CPU.  */
static bool
is_close_call (const struct loop *loop, struct score score)
{
  if (score.result != RESULT_TIMED)
    return score.result == RESULT_DECLINED && score.runs == 1;
  const double estimate = loop->chosen->scheme->features.of[FEATURE_ESTIMATE];
  const double lead = log (score.speedup / best_speedup (loop));
  return loop->chosen == loop->default_arm
         || fabs (lead) < noise / sqrt (score.runs)
         || (lead > 0 && score.runs < LEADER_RUNS)
         || (score.runs == 1 && score.speedup < surprise * exp (estimate));
}

static bool
needs_run (const struct series *series)
{
  FOR_EACH_CHOSEN (loop, series->program->whole)
    if (is_unknown (series->program, loop)
        && (!series->count || is_close_call (loop, summarize (series, loop))))
      return series->count < MOST_RUNS;
  return false;
}

/* Run the program on one thread, where a loop on trial has its original form,
   and fill in the costs that SERIES lacks.  */
static enum result
time_originals (struct series *series)
{
  struct loop *whole = series->program->whole;
  enum result result = RESULT_TIMED;
  for (unsigned run = 0; run < ORIGINAL_RUNS && result == RESULT_TIMED; run++)
    {
      result = run_program (series->program, true);
      SCOPED struct counters *counts = read_counters (whole);
      FOR_EACH_INSIDE (loop, whole)
        {
          const struct counters *counters = &counts[loop - whole];
          const double cost
              = counters->sequential_nanoseconds / counters->iterations;
          double *least = &series->costs[loop - whole];
          if (counters->iterations
              && !log_reference (series->program->key, loop->surveyed.shape)
                      .nanoseconds)
            *least = *least ? fmin (*least, cost) : cost;
        }
    }
  series->has_timed_originals = true;
  return result;
}

static enum result
add_run (struct series *series)
{
  struct loop *whole = series->program->whole;
  const enum result result = run_program (series->program, false);
  if (result != RESULT_TIMED)
    return result;
  const struct counters *counts = series->counts[series->count++]
      = read_counters (whole);
  FOR_EACH_INSIDE (loop, whole)
    if (is_timed (&counts[loop - whole]) && !series->costs[loop - whole]
        && !series->has_timed_originals)
      return time_originals (series);
  return result;
}

static enum result
build_and_run (struct series *series)
{
  const struct program *program = series->program;
  struct policy policy = policy_combine (program->start, program->start);
  FOR_EACH_CHILD (nest, program->whole)
    if (is_changed (nest))
      pin_nest (&policy, nest, program->start);
  enum result result = build_program (program, PURPOSE_TRIAL, &policy);
  policy_clear (&policy);
  while (result == RESULT_TIMED && needs_run (series))
    result = add_run (series);
  return result;
}

/* Report the bad RESULT, and the arms that may be to blame.  */
static void
report_trial (const struct program *program, enum result result)
{
  if (!is_changed (program->whole))
    {
      report_failure ("default policy", result);
      exit (EXIT_FAILURE);
    }
  SCOPED char *who = format_text ("trial %u", program->trial_count + 1);
  report_failure (who, result);
  FOR_EACH_CHOSEN (loop, program->whole)
    if (is_unknown (program, loop))
      {
        struct pin pin = pin_for_arm (loop, loop->chosen);
        warnx ("%s: no reward for %s as %s", who, pin.loop, pin.note);
        pin_release (&pin);
      }
}

/* Put the unknown scores of PROGRAM into the log.  */
static void
measure (struct program *program)
{
  struct loop *whole = program->whole;
  struct series series
      = { program, .costs = NEW (double, whole->end - whole) };
  FOR_EACH_INSIDE (loop, whole)
    series.costs[loop - whole]
        = log_reference (program->key, loop->surveyed.shape).nanoseconds;
  const enum result result = build_and_run (&series);
  if (result != RESULT_TIMED)
    report_trial (program, result);
  FOR_EACH_CHOSEN (loop, program->whole)
    if (is_unknown (program, loop))
      log_add (program->key, pin_for_arm (loop, loop->chosen),
               result == RESULT_TIMED
                   ? summarize (&series, loop)
                   : (struct score){ .result = result, .speedup = 1 });
  log_save ();
  for (unsigned run = 0; run < series.count; run++)
    free (series.counts[run]);
  free (series.costs);
}

bool
make_trial (struct program *program)
{
  const bool is_new = needs_run (&(struct series){ .program = program });
  if (is_new)
    measure (program);
  FOR_EACH_CHOSEN (loop, program->whole)
    if (needs_trial (loop, loop->chosen))
      {
        record_score (loop, *logged_score (program, loop));
        if (loop->chosen->score.result == RESULT_TIMED)
          loop->reference = log_reference (program->key, loop->surveyed.shape);
      }
  return is_new;
}

static int
compare_numbers (const void *left, const void *right)
{
  return ORDER_OF (*(const double *)left, *(const double *)right);
}

/* The median of the COUNT VALUES, which this sorts.  */
static double
median (double *values, unsigned count)
{
  qsort (values, count, sizeof *values, compare_numbers);
  return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

/* Build PROGRAM with POLICY, and store the SECONDS of CHECK_RUNS runs.  */
static bool
time_runs (const struct program *program, const struct policy *policy,
           double *seconds)
{
  enum result result = build_program (program, PURPOSE_CHECK, policy);
  for (unsigned run = 0; run < CHECK_RUNS && result == RESULT_TIMED; run++)
    {
      result = run_program (program, false);
      seconds[run] = last_seconds ();
    }
  if (result != RESULT_TIMED)
    report_failure ("final check", result);
  return result == RESULT_TIMED;
}

void
check_program (struct program *program, const struct policy *policy)
{
  double usual[ALL_RUNS], trained[ALL_RUNS];
  for (unsigned run = 0; run < ALL_RUNS; run += CHECK_RUNS)
    if (!time_runs (program, program->start, usual + run)
        || !time_runs (program, policy, trained + run))
      {
        program->is_rejected = true;
        return;
      }
  program->default_seconds = median (usual, ALL_RUNS);
  program->trained_seconds = median (trained, ALL_RUNS);
  /* Its fastest run must win as well.  */
  program->is_rejected
      = program->trained_seconds > checked_share * program->default_seconds
        || trained[0] >= usual[0];
}
