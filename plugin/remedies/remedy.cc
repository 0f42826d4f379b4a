/* What the remedies share.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/candidate.h"

namespace dswp
{

namespace
{

/* Accesses up to this many bytes apart share a footprint.  */
const HOST_WIDE_INT widest_merge = 256;

/* Make SHARED include SHAPE, if they are close and move together.  */
bool
merge (footprint *shared, const footprint &shape)
{
  if (!are_parallel (*shared, shape))
    return false;
  if (shared->offset == shape.offset
      && operand_equal_p (shared->size, shape.size))
    return true;
  if (!tree_fits_shwi_p (shared->size) || !tree_fits_shwi_p (shape.size))
    return false;
  const widest_int low = MIN (shared->offset, shape.offset);
  const widest_int high
      = wi::smax (wi::to_widest (shared->size) + shared->offset,
                  wi::to_widest (shape.size) + shape.offset);
  if (high - low > widest_merge)
    return false;
  shared->offset = low.to_shwi ();
  shared->size = wide_int_to_tree (sizetype, high - low);
  return true;
}

}

const footprint *
guarded_footprint (candidate &loop, access &made)
{
  if (made.guarded)
    return made.guarded;
  for (const access &other : loop.accesses)
    if (other.guarded && other.made.is_write == made.made.is_write
        && merge (other.guarded, made.shape))
      return made.guarded = other.guarded;
  loop.footprints.safe_push (new footprint (made.shape));
  return made.guarded = loop.footprints.last ();
}

cure
find_cure (candidate &loop, access &one, access &other)
{
  /* A footprint needs an end, and the guard must stay cheap.  */
  if (!loop.count.exit || loop.footprints.length () + 2 > DSWP_MAX_FOOTPRINTS)
    return {};
  for (const auto offer : { offer_range, offer_watch })
    {
      const cure found = offer (loop, one, other);
      if (found.remedy != NO_INDEX)
        return found;
    }
  return {};
}

}
