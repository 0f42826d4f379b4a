/* Doubtful invariants.  The footprints of the stores were found on the
   assumption that these do not change.  If no store touches them under that
   assumption, there is no first store to break it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/candidate.h"

namespace dswp
{

bool
require_invariance (candidate &loop)
{
  for (const invariant &assumed : loop.invariants)
    {
      if (!assumed.is_doubtful)
        continue;
      const access reader (
          loop.body, assumed.statement, NO_INDEX,
          direct_touch (gimple_assign_rhs1 (assumed.statement), false));
      footprint *place = new footprint;
      loop.footprints.safe_push (place);
      loop.assumes_invariance = true;
      bool is_guarded
          = loop.has_exact_trips () && locate (assumed.value, place);
      for (const access &store : loop.accesses)
        if (store.made.is_write
            && find_overlap (store, reader) == overlap::possible)
          {
            is_guarded &= store.has_footprint;
            loop.requirements.safe_push (
                { DSWP_CHECK_APART, place, &store.shape });
          }
      if (!is_guarded)
        return loop.refuse ("its stores may change its bounds");
    }
  return true;
}

}
