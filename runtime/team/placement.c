/* Detours, by way of the affinity mask.  Failure only costs time.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "runtime/team/placement.h"
#include <string.h>

struct detour
dswp_detour_plan (int cpu, unsigned ours)
{
  struct detour detour;
  detour.is_planned = !dswp_machine_is_busy (ours) && cpu >= 0
                      && dswp_get_affinity (&detour.usual) > 1;
  if (detour.is_planned)
    {
      detour.narrow = detour.usual;
      CPU_CLR_S (cpu, sizeof detour.narrow, detour.narrow.sets);
    }
  return detour;
}

void
dswp_detour_begin (const struct detour *detour)
{
  if (detour->is_planned)
    sched_setaffinity (0, sizeof detour->narrow, detour->narrow.sets);
}

void
dswp_detour_end (const struct detour *detour)
{
  struct cpus mask;
  if (detour->is_planned && dswp_get_affinity (&mask)
      && !memcmp (&mask, &detour->narrow, sizeof mask))
    sched_setaffinity (0, sizeof detour->usual, detour->usual.sets);
}
