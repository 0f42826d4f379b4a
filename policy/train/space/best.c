/* Loops of different depth are compared by the seconds that they save.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/train/space/best.h"
#include <math.h>

/* Times within this factor are taken to be those of the same work.  */
constexpr double same_work = 2;

double
speedup_of (struct yield yield)
{
  return yield.seconds > 0 ? yield.seconds / (yield.seconds - yield.saved) : 1;
}

/* YIELD, in terms of LOOP's reference time if it is about the same work.  That
   keeps the noise in the times out of a comparison.  */
static struct yield
rescale (const struct loop *loop, struct yield yield)
{
  const double seconds = loop->reference.seconds;
  if (yield.seconds > seconds && yield.seconds < same_work * seconds)
    yield = (struct yield){ seconds, yield.saved * seconds / yield.seconds };
  yield.seconds = fmax (yield.seconds, seconds);
  return yield;
}

struct yield
yield_of_arm (const struct loop *loop, const struct arm *arm)
{
  if (!arm || arm->score.result != RESULT_TIMED)
    return (struct yield){ loop->reference.seconds, 0 };
  double seconds = arm->score.seconds;
  if (same_work * seconds > loop->reference.seconds)
    seconds = fmax (seconds, loop->reference.seconds);
  return rescale (
      loop, (struct yield){ seconds, seconds - seconds / arm->score.speedup });
}

struct yield
yield_of (struct loop *loop)
{
  struct yield inner = {};
  FOR_EACH_CHILD (child, loop)
    {
      const struct yield part = yield_of (child);
      inner.seconds += part.seconds;
      inner.saved += part.saved;
    }
  inner = rescale (loop, inner);
  if (!loop->chosen)
    return inner;
  const struct yield own = yield_of_arm (loop, loop->chosen);
  return (struct yield){ fmax (own.seconds, inner.seconds), own.saved };
}

void
choose_defaults (struct loop *loop)
{
  loop->chosen = loop->default_arm;
  FOR_EACH_INSIDE (inner, loop)
    inner->chosen = inner->default_arm;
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
  const struct yield usual = yield_of (loop);
  struct arm *best = loop->default_arm;
  double most = usual.saved + margin * (usual.seconds - usual.saved);
  for (unsigned index = 0; index <= loop->arm_count; index++)
    {
      loop->chosen = index < loop->arm_count ? loop->arms[index] : nullptr;
      if (loop->chosen && !is_eligible (loop->chosen))
        continue;
      const double saved = yield_of (loop).saved;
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
