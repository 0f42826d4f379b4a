/* Ranking by Amdahl's law.  A suggestion gains what it saves beyond the loops
   in it that are pipelined already.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/report/analysis/findings.h"
#include <math.h>

/* A change that the plugin has not tried counts for this much of its saving.
 */
constexpr double untried_weight = 0.5;
constexpr double least_gain = 1.02;

static bool
saves_already (const struct finding *loop)
{
  return loop->ruling == RULING_PIPELINED && !loop->stayed_sequential
         && loop->speedup > 1;
}

/* The part of the time that is saved already by the outermost pipelined loops
   in REGION.  */
static double
saved_in (const struct findings *findings, unsigned region)
{
  double saved = 0;
  FOR_EACH (loop, findings->loops, findings->loop_count)
    {
      bool counts = saves_already (loop) && covers (region, loop->point);
      for (const struct finding *outer = findings->loops;
           counts && outer < loop; outer++)
        counts = !saves_already (outer) || !covers (outer->point, loop->point);
      saved += counts ? saving_of (loop) : 0;
    }
  return saved;
}

static bool
could_gain (const struct findings *findings, const struct finding *loop)
{
  const struct site *site = site_at (loop->point);
  FOR_EACH (outer, findings->loops, findings->loop_count)
    if (saves_already (outer) && covers (outer->point, loop->point)
        && outer->share >= loop->share)
      return false;
  return loop->ruling != RULING_PIPELINED && !loop->disproof
         && (loop->ruling != RULING_DECLINED || loop->task_count
             || site->cycles >= fewest_rewrite_cycles * site->iterations);
}

static double
gain_of (const struct findings *findings, const struct finding *found)
{
  double saved = found->task_count ? 0 : saved_in (findings, found->point);
  FOR_EACH (task, found->tasks, found->task_count)
    saved += saved_in (findings, *task);
  const double now
      = fmax (1 - saved_in (findings, 0), 1.0 / findings->threads);
  const double saving
      = (saving_of (found) - saved)
        * (found->ruling == RULING_UNPROVEN ? 1 : untried_weight);
  return could_gain (findings, found)
             ? now / fmax (now - saving, 1.0 / findings->threads)
             : 1;
}

static int
compare_gains (const void *first, const void *second)
{
  const struct finding *one = first, *other = second;
  return one->gain != other->gain ? (one->gain > other->gain ? -1 : 1)
                                  : (one->point < other->point ? -1 : 1);
}

void
rank_suggestions (struct findings *findings)
{
  find_tasks (findings);
  FOR_EACH (loop, findings->loops, findings->loop_count)
    APPEND (findings->suggestions, findings->suggestion_count, *loop);
  FOR_EACH (found, findings->suggestions, findings->suggestion_count)
    found->gain = gain_of (findings, found);
  SORT (findings->suggestions, findings->suggestion_count, compare_gains);
  while (findings->suggestion_count
         && findings->suggestions[findings->suggestion_count - 1].gain
                < least_gain)
    findings->suggestion_count--;
}
