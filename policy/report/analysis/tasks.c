/* Tasks: heavy calls and loops that ran one after the other, and of which none
   needs another.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/report/analysis/findings.h"
#include <math.h>

/* A task takes at least this part of the program's time.  */
constexpr double least_task_share = 0.05;

/* Under recursion it is enough that the outermost run is long.  */
static bool
is_heavy (unsigned point)
{
  const struct site *site = site_at (point);
  return site->point.kind <= POINT_CALL && share_of (point) >= least_task_share
         && (site->cycles >= fewest_task_cycles * site->entries
             || (site->cycles >= fewest_task_cycles && is_recursive (point)))
         && !find_unwatched_call (point);
}

/* Whether the region LATER was seen to follow EARLIER, at once or not.  */
static bool
follows (unsigned later, unsigned earlier)
{
  SCOPED bool *is_after = NEW (bool, profile.site_count);
  is_after[earlier] = true;
  for (unsigned point = earlier; point < later; point++)
    FOR_EACH (fact, site_at (point)->sequels,
              is_after[point] ? site_at (point)->sequel_count : 0)
      is_after[fact->to] |= fact->relation == DSWP_PRECEDES;
  return is_after[later];
}

/* Mark in IS_BOUND the nodes of GRAPH that need NODE, or that it needs.  */
static void
mark_bound (const struct loop_graph *graph, unsigned node, bool *is_bound)
{
  for (int direction = 0; direction < 2; direction++)
    {
      SCOPED bool *is_reached = find_relatives (graph, node, direction);
      for (unsigned other = 0; other < graph->node_count; other++)
        is_bound[other] |= is_reached[other];
    }
}

static bool
runs_with_all (const struct finding *found, unsigned point)
{
  FOR_EACH (task, found->tasks, found->task_count)
    if (!(*task < point ? follows (point, *task) : follows (*task, point)))
      return false;
  return true;
}

/* The tasks of REGION that can be gathered, in order, from the unit FIRST on.
 */
static struct finding
gather (unsigned region, const struct units *units, unsigned first,
        unsigned threads)
{
  struct finding found = { .point = units->members[first].point,
                           .pattern = PATTERN_TASKS,
                           .ruling = RULING_DECLINED };
  SCOPED bool *is_bound = NEW (bool, units->graph.node_count);
  double longest = 0;
  for (unsigned node = first; node < units->graph.node_count; node++)
    {
      const struct unit *unit = &units->members[node];
      if (is_bound[node] || !is_heavy (unit->point)
          || !runs_with_all (&found, unit->point))
        continue;
      APPEND (found.tasks, found.task_count, unit->point);
      mark_bound (&units->graph, node, is_bound);
      found.share += unit->share * share_of (region);
      longest = fmax (longest, unit->share * share_of (region));
    }
  found.speedup = longest ? fmin (found.share / longest, threads) : 1;
  return found;
}

static bool
is_listed (const struct findings *findings, unsigned task)
{
  FOR_EACH (known, findings->suggestions, findings->suggestion_count)
    if (have_same_line (known->point, task))
      return true;
  return false;
}

void
find_tasks (struct findings *findings)
{
  for (unsigned region = 1; region < profile.site_count; region++)
    {
      if (point_at (region)->kind > POINT_LOOP
          || share_of (region) < 2 * least_task_share)
        continue;
      struct units units = find_units (region, nullptr, nullptr);
      struct finding best = { .speedup = 1 };
      for (unsigned node = 0; node < units.graph.node_count; node++)
        if (is_heavy (units.members[node].point))
          {
            struct finding found
                = gather (region, &units, node, findings->threads);
            const bool is_better = saving_of (&found) > saving_of (&best);
            free (is_better ? best.tasks : found.tasks);
            best = is_better ? found : best;
          }
      units_release (&units);
      if (best.task_count > 1 && !is_listed (findings, best.point))
        APPEND (findings->suggestions, findings->suggestion_count, best);
      else
        free (best.tasks);
    }
}
