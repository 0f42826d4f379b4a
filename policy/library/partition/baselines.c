/* Two published partitioners, for comparison.  Both make ordered stages only.
   Here both give the first stage whatever an exit depends on, since the exit
   controls the rest.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/partition/schedule.h"
#include "policy/library/partition/search.h"
#include "policy/library/support/memory.h"

constexpr int GREEDY_STAGES = 4;

/* Where in the critical path the straight cut falls.  */
constexpr double cut_ratio = 0.5;

/* Fitzmorris, "Learning Assisted Decoupled Software Pipelining", section 5.3:
   a component goes to the first of two stages if it could begin in the first
   half of the critical path.  */
void
partition_straight (struct cut_search *search)
{
  const struct dag *dag = search->dag;
  SCOPED struct slot *slots = NEW (struct slot, dag->component_count);
  SCOPED unsigned char *stage_of = NEW (unsigned char, dag->component_count);
  for (unsigned index = 0; index < dag->component_count; index++)
    slots[index].cycles = dag->components[index].cycles;
  const double path = schedule_components (dag, slots);
  for (unsigned index = 0; index < dag->component_count; index++)
    stage_of[index] = !dag->components[index].leads_to_exit
                      && slots[index].earliest >= cut_ratio * path;
  search_try_cut (search, (struct cut){ stage_of, ORDER_ALL });
}

static bool
is_ready (const struct dag *dag, const bool *placed, unsigned index)
{
  FOR_EACH_INPUT (link, dag, index)
    if (!placed[link->source])
      return false;
  return true;
}

/* The heaviest component that is not PLACED but whose inputs are, or
   NO_INDEX.  */
static unsigned
heaviest_ready (const struct dag *dag, const bool *placed)
{
  unsigned best = NO_INDEX;
  for (unsigned index = 0; index < dag->component_count; index++)
    if (!placed[index]
        && (best == NO_INDEX
            || dag->components[index].cycles > dag->components[best].cycles)
        && is_ready (dag, placed, index))
      best = index;
  return best;
}

/* Zhao and Hahnenberg, "Decoupled Software Pipelining in LLVM", section 2.1.3:
   add the heaviest ready component to a stage until that has its share.  */
void
partition_greedy (struct cut_search *search)
{
  const struct dag *dag = search->dag;
  SCOPED bool *placed = NEW (bool, dag->component_count);
  SCOPED unsigned char *stage_of = NEW (unsigned char, dag->component_count);
  double load = 0;
  for (unsigned index = 0; index < dag->component_count; index++)
    {
      placed[index] = dag->components[index].leads_to_exit;
      load += placed[index] ? dag->components[index].cycles : 0;
    }

  unsigned stage = 0;
  for (unsigned next; (next = heaviest_ready (dag, placed)) != NO_INDEX;)
    {
      if (load >= dag->cycles / GREEDY_STAGES && stage + 1 < GREEDY_STAGES)
        {
          stage++;
          load = 0;
        }
      placed[next] = true;
      stage_of[next] = stage;
      load += dag->components[next].cycles;
    }
  search_try_cut (search, (struct cut){ stage_of, ORDER_ALL });
}
