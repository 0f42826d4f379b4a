/* dswp-train: try plans for some programs' loops, and write a policy.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/rewrite.h"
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

/* The learned VALUES with the chosen arms of PROGRAMS, after the USERS pins.
   Where programs share a nest, the first one that has changed it decides.  */
static struct policy
compose (const struct policy *values, const struct policy *users,
         const struct program *programs)
{
  struct policy policy = values_of (values);
  copy_pins (&policy, users);
  for (unsigned pass = 0; pass < 2 && options.has_pins; pass++)
    for (unsigned index = 0; index < options.program_count; index++)
      FOR_EACH_CHILD (nest, programs[index].whole)
        if (is_changed (nest) == (pass == 0))
          pin_nest (&policy, nest, programs[index].start);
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
      struct policy policy = compose (values, program->start, programs);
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

  struct policy policy
      = compose (&mind.values, &(struct policy){}, session.programs);
  const unsigned kept = rewrite_policy (options.output, &policy);
  for (unsigned index = 0; index < options.program_count; index++)
    print_summary (&session.programs[index]);
  printf ("\nWrote %s, with %u pin%s", options.output, policy.pin_count,
          policy.pin_count == 1 ? "" : "s");
  if (kept)
    printf (" besides your %u, whose loops were not trained", kept);
  puts (".");
  policy_clear (&policy);
  if (options.curve)
    plot_curves (options.curve, session.programs, options.program_count);
  return EXIT_SUCCESS;
}
