/* Loops of different depth are compared by the seconds that they save.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/space/best.h"
#include <math.h>

/* Times within this factor are taken to be those of the same work.  */
constexpr double same_work = 2;

double
speedup_of (struct saving saving)
{
  return saving.seconds > 0 ? saving.seconds / (saving.seconds - saving.saved)
                            : 1;
}

/* SAVING, in terms of LOOP's reference time if it is about the same work. That
   keeps the noise in the times out of a comparison.  */
static struct saving
rescale (const struct loop *loop, struct saving saving)
{
  const double seconds = loop->reference.seconds;
  if (saving.seconds > seconds && saving.seconds < same_work * seconds)
    saving
        = (struct saving){ seconds, saving.saved * seconds / saving.seconds };
  saving.seconds = fmax (saving.seconds, seconds);
  return saving;
}

struct saving
saving_of_arm (const struct loop *loop, const struct arm *arm)
{
  if (!arm || arm->score.result != RESULT_TIMED)
    return (struct saving){ loop->reference.seconds, 0 };
  double seconds = arm->score.seconds;
  if (same_work * seconds > loop->reference.seconds)
    seconds = fmax (seconds, loop->reference.seconds);
  return rescale (loop, (struct saving){
                            seconds, seconds - seconds / arm->score.speedup });
}

struct saving
saving_of (struct loop *loop)
{
  struct saving inner = {};
  FOR_EACH_CHILD (child, loop)
    {
      const struct saving part = saving_of (child);
      inner.seconds += part.seconds;
      inner.saved += part.saved;
    }
  inner = rescale (loop, inner);
  if (!loop->chosen)
    return inner;
  const struct saving own = saving_of_arm (loop, loop->chosen);
  return (struct saving){ fmax (own.seconds, inner.seconds), own.saved };
}

void
choose_defaults (struct loop *loop)
{
  for (struct loop *each = loop; each != loop->end; each++)
    each->chosen = each->default_arm;
}

static bool
is_eligible (const struct arm *arm)
{
  return arm->score.result == RESULT_TIMED && !arm->scheme->is_suspect;
}

void
choose_best (struct loop *loop, double margin)
{
  FOR_EACH_CHILD (child, loop)
    choose_best (child, margin);
  loop->chosen = loop->default_arm;
  const struct saving usual = saving_of (loop);
  struct arm *best = loop->default_arm;
  double most = usual.saved + margin * (usual.seconds - usual.saved);
  for (unsigned index = 0; index <= loop->arm_count; index++)
    {
      loop->chosen = index < loop->arm_count ? loop->arms[index] : nullptr;
      if (loop->chosen && !is_eligible (loop->chosen))
        continue;
      const double saved = saving_of (loop).saved;
      if (saved > most)
        {
          best = loop->chosen;
          most = saved;
        }
    }
  loop->chosen = best;
}

bool
is_changed (struct loop *loop)
{
  if (loop->chosen || loop->default_arm)
    return loop->chosen != loop->default_arm;
  FOR_EACH_CHILD (child, loop)
    if (is_changed (child))
      return true;
  return false;
}

double
best_speedup (const struct loop *loop)
{
  double best = 1;
  FOR_EACH (arm, loop->arms, loop->arm_count)
    if (is_eligible (*arm))
      best = fmax (best, (*arm)->score.speedup);
  return best;
}
