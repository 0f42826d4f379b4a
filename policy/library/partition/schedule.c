/* List scheduling without resources.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/partition/schedule.h"
#include <sys/param.h>

static double
schedule_top_down (const struct dag *dag, struct slot *slots)
{
  double path = 0;
  for (unsigned index = 0; index < dag->component_count; index++)
    {
      struct slot *slot = &slots[index];
      FOR_EACH_MEMBER (member, dag, &dag->components[index])
        FOR_EACH_LINK (link, dag, *member)
          {
            const struct slot *input = &slots[dag->component_of[link->from]];
            if (input != slot)
              slot->earliest
                  = MAX (slot->earliest, input->earliest + input->cycles);
          }
      path = MAX (path, slot->earliest + slot->cycles);
    }
  return path;
}

double
schedule_components (const struct dag *dag, struct slot *slots)
{
  const double path = schedule_top_down (dag, slots);
  for (unsigned index = 0; index < dag->component_count; index++)
    slots[index].latest = path - slots[index].cycles;
  for (unsigned index = dag->component_count; index-- > 0;)
    FOR_EACH_MEMBER (member, dag, &dag->components[index])
      FOR_EACH_LINK (link, dag, *member)
        {
          struct slot *input = &slots[dag->component_of[link->from]];
          if (input != &slots[index])
            input->latest
                = MIN (input->latest, slots[index].latest - input->cycles);
        }
  return path;
}
