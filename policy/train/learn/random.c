/* Random search, which the other learners have to beat.  It repeats no arm, so
   with enough trials it is exhaustive.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/learn/learner.h"

static bool
choose_randomly (struct agent *agent, struct loop *loop)
{
  const unsigned count = count_open_within (loop);
  if (!count)
    return false;
  unsigned place = draw (agent, count);
  for (unsigned index = 0; index < loop->arm_count; index++)
    if (is_open (loop, loop->arms[index]) && place-- == 0)
      {
        loop->chosen = loop->arms[index];
        return true;
      }
  loop->chosen = nullptr;
  FOR_EACH_CHILD (child, loop)
    choose_randomly (agent, child);
  return true;
}

const struct learner random_learner = { "random", choose_randomly, nullptr };
