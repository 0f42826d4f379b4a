/* dswp-train: try plans for some programs' loops, and write a policy.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/results.h"
#include "policy/train/rewrite.h"
#include "policy/train/run/trial.h"
#include "policy/train/setup.h"

/* The learned VALUES with the chosen arms of PROGRAMS, after any USERS pins.
   Where programs share a nest, the first one that has changed it decides.  */
static struct policy
compose (const struct policy *values, const struct policy *users,
         const struct program *programs)
{
  struct policy policy = policy_combine (values, users);
  for (unsigned pass = 0; pass < 2 && options.has_pins; pass++)
    FOR_EACH (program, programs, options.program_count)
      FOR_EACH_CHILD (nest, program->whole)
        if (is_changed (nest) == (pass == 0))
          pin_nest (&policy, nest, program->start);
  return policy;
}

static bool
has_nest (const struct program *program, const struct loop *nest)
{
  FOR_EACH_CHILD (other, program->whole)
    if (strcmp (other->surveyed.shape, nest->surveyed.shape) == 0)
      return true;
  return false;
}

/* Whether one of PROGRAMS has changed a nest that PROGRAM has.  If UNDOES,
   give those back their default.  */
static bool
find_changes (const struct program *program, const struct program *programs,
              bool undoes)
{
  bool is_found = false;
  for (unsigned index = 0; index < options.program_count; index++)
    FOR_EACH_CHILD (nest, programs[index].whole)
      if (is_changed (nest) && has_nest (program, nest))
        {
          is_found = true;
          if (undoes)
            choose_defaults (nest);
        }
  return is_found;
}

static void
check_changes (const struct policy *values, struct program *programs)
{
  FOR_EACH (program, programs, options.program_count)
    {
      if (!find_changes (program, programs, false))
        continue;
      fprintf (stderr, "%s: final check\n", program->commands->title);
      struct policy policy = compose (values, program->start, programs);
      check_program (program, &policy);
      policy_clear (&policy);
      find_changes (program, programs, program->is_rejected);
    }
}

int
main (int argc, char **argv)
{
  static struct agent agent;
  struct program *programs = set_up_programs (argc, argv);
  agent = new_agent (options.learner, programs->start, options.seed);
  train (&agent, programs, options.program_count, options.trials);
  if (options.has_pins)
    check_changes (&agent.values, programs);

  struct policy policy = compose (&agent.values, nullptr, programs);
  const unsigned kept = rewrite_policy (options.output, &policy);
  for (unsigned index = 0; index < options.program_count; index++)
    print_summary (&programs[index]);
  printf ("\nWrote %s, with %u pin%s", options.output, policy.pin_count,
          policy.pin_count == 1 ? "" : "s");
  if (kept)
    printf (" besides your %u, whose loops were not trained", kept);
  puts (".");
  policy_clear (&policy);
  if (options.curve)
    plot_curves (options.curve, programs);
  return EXIT_SUCCESS;
}
