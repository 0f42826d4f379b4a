/* The manual's comparison of partitioners and learners, for `make
   bench-training'.  It takes the options of dswp-train.  It measures every arm
   once; the learners then meet those measurements in the log.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/partition/partition.h"
#include "policy/train/run/trial.h"
#include "policy/train/setup.h"
#include <err.h>
#include <math.h>

constexpr int SEEDS = 5;
constexpr int FEW_TRIALS = 10;
constexpr int ENOUGH_TRIALS = 2000;

enum column
{
  STRAIGHT,
  GREEDY,
  COST,
  THESIS_FEW,
  RANDOM_FEW,
  LINEAR_FEW,
  THESIS,
  RANDOM,
  LINEAR,
  WORST_SEED,
  BEST,
  TRANSFER,
  TRANSFER_FEW,
  COLUMN_COUNT
};

/* One program's results.  */
struct row
{
  unsigned arms;
  /* The sequential time of its loops.  */
  double seconds;
  double speedups[COLUMN_COUNT];
};

static void
forget (struct program *program)
{
  program->trial_count = 0;
  free (program->curve);
  program->curve = nullptr;
  FOR_EACH_INSIDE (loop, program->whole)
    {
      loop->is_tried = loop->is_live = false;
      loop->weights = (struct vector){};
      FOR_EACH (arm, loop->arms, loop->arm_count)
        {
          (*arm)->visits = 0;
          (*arm)->score = (struct score){};
          (*arm)->scheme->bias = 0;
        }
    }
}

static double
chosen_speedup (const struct program *program, const struct row *row)
{
  return speedup_of (
      (struct saving){ row->seconds, saving_of (program->whole).saved });
}

/* Train the COUNT PROGRAMS afresh, and return the learned values.  */
static struct policy
retrain (const struct learner *learner, unsigned seed,
         struct program *programs, unsigned count, unsigned trials)
{
  for (unsigned index = 0; index < count; index++)
    forget (&programs[index]);
  struct agent agent = new_agent (learner, programs->start, seed);
  train (&agent, programs, count, trials);
  free (agent.experiences);
  return agent.values;
}

/* Return the mean speedup over the seeds, and store the WORST.  */
static double
learn (const struct learner *learner, struct program *program, unsigned trials,
       const struct row *row, double *worst)
{
  double sum = 0;
  *worst = INFINITY;
  for (unsigned seed = 1; seed <= SEEDS; seed++)
    {
      struct policy values = retrain (learner, seed, program, 1, trials);
      policy_clear (&values);
      sum += chosen_speedup (program, row);
      *worst = fmin (*worst, chosen_speedup (program, row));
    }
  return sum / SEEDS;
}

static void
choose_classic (struct loop *loop, enum partitioner partitioner)
{
  const enum analysis analysis = classic_analysis (loop);
  for (struct loop *each = loop; each != loop->end; each++)
    each->chosen = nullptr;
  if (analysis == ANALYSIS_OPEN)
    {
      FOR_EACH_CHILD (child, loop)
        choose_classic (child, partitioner);
      return;
    }
  struct choice choice = partition (&loop->graphs[analysis], partitioner);
  if (!choice.plan.stage_count)
    return;
  struct recipe recipe
      = recipe_for_plan (&loop->graphs[analysis], &choice.plan);
  loop->chosen = arm_for_recipe (loop, analysis, &recipe);
  free (recipe.cut);
  plan_clear (&choice.plan);
}

static double
cut (struct program *program, enum partitioner partitioner,
     const struct row *row)
{
  choose_classic (program->whole, partitioner);
  make_trial (program);
  return chosen_speedup (program, row);
}

static struct row
study (struct program *program)
{
  struct row row = {};
  double *speedups = row.speedups;
  retrain (&random_learner, 1, program, 1, ENOUGH_TRIALS);
  if (count_open_within (program->whole))
    errx (EXIT_FAILURE, "%s has too many plans", program->commands->title);
  FOR_EACH_INSIDE (loop, program->whole)
    for (unsigned index = 0; index < loop->arm_count; index++)
      row.arms += loop->is_live && loop->arms[index]->visits;
  choose_best (program->whole, 0);
  row.seconds = saving_of (program->whole).seconds;
  speedups[BEST] = chosen_speedup (program, &row);
  choose_defaults (program->whole);
  speedups[COST] = chosen_speedup (program, &row);
  speedups[STRAIGHT] = cut (program, PARTITIONER_STRAIGHT, &row);
  speedups[GREEDY] = cut (program, PARTITIONER_GREEDY, &row);

  for (unsigned column = THESIS_FEW; column <= LINEAR; column++)
    speedups[column]
        = learn (learners[(column - THESIS_FEW) % LEARNER_COUNT], program,
                 column < THESIS ? FEW_TRIALS : options.trials, &row,
                 &speedups[WORST_SEED]);
  return row;
}

/* Train on every other program from FIRST on, and try the values on the
   rest.  */
static void
transfer (const struct program *programs, struct row *rows, unsigned first)
{
  SCOPED struct program *half = NEW (struct program, options.program_count);
  unsigned count = 0;
  for (unsigned index = first; index < options.program_count; index += 2)
    {
      half[count] = programs[index];
      half[count++].curve = nullptr;
    }
  const struct policy values
      = retrain (&linear_learner, 1, half, count, options.trials);
  for (unsigned index = !first; index < options.program_count; index += 2)
    {
      struct program other = open_program (programs[index].commands, &values);
      struct row *row = &rows[index];
      double worst;
      row->speedups[TRANSFER]
          = learn (&linear_learner, &other, 1, row, &worst);
      row->speedups[TRANSFER_FEW]
          = learn (&linear_learner, &other, FEW_TRIALS, row, &worst);
    }
}

static void
print_table (const struct row *rows)
{
  printf ("| Program | Plans | Straight | Greedy | Cost model | Thesis %d | "
          "Random %d | Linear %d | Thesis %u | Random %u | Linear %u | Worst "
          "seed | Best | Transfer | Transfer %d |\n|---|---|",
          FEW_TRIALS, FEW_TRIALS, FEW_TRIALS, options.trials, options.trials,
          options.trials, FEW_TRIALS);
  double logarithms[COLUMN_COUNT] = {};
  for (unsigned column = 0; column < COLUMN_COUNT; column++)
    printf ("---|");
  for (unsigned index = 0; index < options.program_count; index++)
    {
      const char *name = basename (options.programs[index].title);
      printf ("\n| %.*s | %u |", (int)strcspn (name, " "), name,
              rows[index].arms);
      for (unsigned column = 0; column < COLUMN_COUNT; column++)
        {
          printf (" %.2f |", rows[index].speedups[column]);
          logarithms[column] += log (rows[index].speedups[column]);
        }
    }
  printf ("\n| **geometric mean** | |");
  for (unsigned column = 0; column < COLUMN_COUNT; column++)
    printf (" %.2f |", exp (logarithms[column] / options.program_count));
  putchar ('\n');
}

int
main (int argc, char **argv)
{
  struct program *programs = set_up_programs (argc, argv);
  if (options.program_count < 2)
    errx (EXIT_FAILURE, "transfer needs two programs or more");
  SCOPED struct row *rows = NEW (struct row, options.program_count);
  for (unsigned index = 0; index < options.program_count; index++)
    rows[index] = study (&programs[index]);
  transfer (programs, rows, 0);
  transfer (programs, rows, 1);
  print_table (rows);
  return EXIT_SUCCESS;
}
