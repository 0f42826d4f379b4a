/* Detours, by way of the affinity mask.  Failure only costs time.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/team/placement.h"
#include "runtime/system/resources.h"

struct detour
dswp_detour_plan (int cpu, unsigned ours)
{
  struct detour detour = { .is_planned = false };
  if (cpu < 0
      || sched_getaffinity (0, sizeof detour.usual, &detour.usual) != 0)
    return detour;
  detour.narrow = detour.usual;
  CPU_CLR (cpu, &detour.narrow);
  detour.is_planned
      = CPU_COUNT (&detour.narrow) > 0 && !dswp_machine_is_busy (ours);
  return detour;
}

void
dswp_detour_begin (const struct detour *detour)
{
  if (detour->is_planned)
    sched_setaffinity (0, sizeof detour->narrow, &detour->narrow);
}

void
dswp_detour_end (const struct detour *detour)
{
  cpu_set_t mask;
  if (detour->is_planned && sched_getaffinity (0, sizeof mask, &mask) == 0
      && CPU_EQUAL (&mask, &detour->narrow))
    sched_setaffinity (0, sizeof detour->usual, &detour->usual);
}
