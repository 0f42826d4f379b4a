/* The loop of training.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/learn/learner.h"
#include "policy/library/support/digest.h"
#include "policy/library/support/memory.h"
#include "policy/train/run/command.h"
#include "policy/train/space/best.h"
#include "policy/train/space/pins.h"
#include "policy/train/trial.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct mind
new_mind (const struct learner *learner, const struct policy *start,
          unsigned seed)
{
  struct mind mind = { .learner = learner, .values = values_of (start) };
  const uint64_t bits = digest_number (0, seed);
  memcpy (mind.random, &bits, sizeof mind.random);
  return mind;
}

unsigned
draw (struct mind *mind, unsigned limit)
{
  return (unsigned)(erand48 (mind->random) * limit);
}

unsigned
count_open (const struct loop *loop)
{
  unsigned count = 0;
  for (unsigned index = 0; index < loop->arm_count; index++)
    count += is_open (loop, loop->arms[index]);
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
choose (struct mind *mind, struct loop *whole)
{
  bool has_trial = false;
  choose_best (whole);
  FOR_EACH_CHILD (nest, whole)
    has_trial |= mind->learner->choose (mind, nest);
  return has_trial;
}

static void
make_step (struct mind *mind, struct program *program, unsigned trials)
{
  struct loop *whole = program->whole;
  const bool is_new = make_trial (program);
  const double speedup = speedup_of (yield_of (whole));
  program->curve = grow_array (program->curve, program->trial_count,
                               sizeof *program->curve);
  program->curve[program->trial_count++] = speedup;
  if (mind->learner->learn)
    FOR_EACH_CHILD (nest, whole)
      mind->learner->learn (mind, nest);
  choose_best (whole);
  if (is_new)
    fprintf (stderr, "%s: trial %u of %u: %.2fx, best %.2fx\n",
             program->commands->title, program->trial_count, trials, speedup,
             speedup_of (yield_of (whole)));
}

void
train (struct mind *mind, struct program *programs, unsigned count,
       unsigned trials)
{
  for (unsigned trial = 0; trial < trials; trial++)
    for (struct program *each = programs; each != programs + count; each++)
      {
        heed_signals ();
        choose_presets (each->whole);
        if (each->trial_count == trial
            && (trial == 0 || choose (mind, each->whole)))
          make_step (mind, each, trials);
      }
  for (unsigned index = 0; index < count; index++)
    choose_best (programs[index].whole);
}
