/* List scheduling without resources.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "policy/library/partition/schedule.h"
#include "policy/library/support/memory.h"
#include <sys/param.h>

double
schedule_components (const struct dag *dag, struct slot *slots)
{
  double path = 0;
  FOR_EACH (slot, slots, dag->component_count)
    {
      FOR_EACH_INPUT (link, dag, slot - slots)
        slot->earliest
            = MAX (slot->earliest,
                   slots[link->source].earliest + slots[link->source].cycles);
      path = MAX (path, slot->earliest + slot->cycles);
    }
  FOR_EACH (slot, slots, dag->component_count)
    slot->latest = path - slot->cycles;
  for (unsigned index = dag->component_count; index-- > 0;)
    FOR_EACH_INPUT (link, dag, index)
      {
        struct slot *input = &slots[link->source];
        input->latest
            = MIN (input->latest, slots[index].latest - input->cycles);
      }
  return path;
}
