/* dswp-train: try plans for some programs' loops, and write a policy.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/session.h"
#include "policy/train/show/curve.h"
#include "policy/train/show/summary.h"
#include "policy/train/space/best.h"
#include "policy/train/space/pins.h"
#include "policy/train/trial.h"
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool
has_nest (const struct program *program, const struct loop *nest)
{
  FOR_EACH_CHILD (other, program->whole)
    if (strcmp (other->usual.shape, nest->usual.shape) == 0)
      return true;
  return false;
}

static bool
is_live (const struct loop *nest)
{
  bool has_run = false;
  for (const struct loop *loop = nest; loop != nest->end; loop++)
    has_run |= loop->is_live;
  return has_run;
}

/* The learned VALUES with the chosen arms of PROGRAMS.  Loops that did not run
   are pinned only if those values would change them.  Where programs share a
   nest, the first one that has changed it decides.  */
static struct policy
compose (const struct policy *values, const struct program *programs)
{
  struct policy policy = values_of (values);
  for (unsigned pass = 0; pass < 2 && options.has_pins; pass++)
    for (unsigned index = 0; index < options.program_count; index++)
      FOR_EACH_CHILD (nest, programs[index].whole)
        if (pass == 0 ? is_changed (nest)
                      : is_live (nest)
                            || is_swayed (nest, programs[index].start, values))
          pin_nest (&policy, nest);
  for (unsigned index = 0; index < options.program_count; index++)
    pin_copies (&policy, programs[index].whole);
  return policy;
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
            choose_presets (nest);
        }
  return is_found;
}

static void
check_changes (const struct policy *values, struct program *programs)
{
  for (unsigned index = 0; index < options.program_count; index++)
    {
      struct program *program = &programs[index];
      if (!find_changes (program, programs, false))
        continue;
      fprintf (stderr, "%s: final check\n", program->commands->title);
      struct policy policy = compose (values, programs);
      check_program (program, &policy);
      policy_clear (&policy);
      find_changes (program, programs, program->is_rejected);
    }
}

int
main (int argc, char **argv)
{
  static struct session session;
  static struct mind mind;
  open_session (&session, argc, argv);
  mind = new_mind (options.learner, &session.start, options.seed);
  train (&mind, session.programs, options.program_count, options.trials);
  if (options.has_pins)
    check_changes (&mind.values, session.programs);

  struct policy policy = compose (&mind.values, session.programs);
  if (!policy_write (options.output, &policy))
    err (EXIT_FAILURE, "cannot write %s", options.output);
  for (unsigned index = 0; index < options.program_count; index++)
    print_summary (&session.programs[index]);
  printf ("\nWrote %s, with %u pin%s.\n", options.output, policy.pin_count,
          policy.pin_count == 1 ? "" : "s");
  policy_clear (&policy);
  if (options.curve)
    plot_curves (options.curve, session.programs, options.program_count);
  return EXIT_SUCCESS;
}
