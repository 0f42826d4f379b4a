/* What the remedies share.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/candidate.h"

namespace dswp
{

namespace
{

/* Accesses up to this many bytes apart share a footprint.  */
constexpr HOST_WIDE_INT widest_merge = 256;
/* A guard must stay cheap, to build and to run.  */
constexpr unsigned most_remedies = 512;

/* Make SHARED include SHAPE, if they are close and move together.  */
bool
merge (footprint *shared, const footprint &shape)
{
  if (!are_parallel (*shared, shape)
      || (shape.table_count
          && (!are_same (shared->runs_if, shape.runs_if)
              || shared->is_loose != shape.is_loose))
      || !tree_fits_shwi_p (shared->size) || !tree_fits_shwi_p (shape.size))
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
    if (other.guarded
        && (are_same (*other.guarded, made.shape)
            || (other.made.is_write == made.made.is_write
                && merge (other.guarded, made.shape))))
      return made.guarded = other.guarded;
  loop.footprints.safe_push (new footprint (made.shape));
  return made.guarded = loop.footprints.last ();
}

unsigned
add_check_remedy (candidate &loop, remedy description, requirement check)
{
  for (unsigned index = 0; index < loop.remedies.length (); index++)
    {
      const requirement &known = loop.remedies[index]->check;
      if (known.kind == check.kind
          && std::minmax (known.first, known.second)
                 == std::minmax (check.first, check.second))
        return index;
    }
  return loop.add_remedy (description, new remedy_code (check));
}

cure
find_cure (candidate &loop, access &one, access &other)
{
  if (one.made.where != realm::memory)
    return offer_read_ahead (loop, one, other);
  if (loop.remedies.length () >= most_remedies)
    return {};
  /* The test of a watch would keep a loop from being vectorized.  */
  const bool is_fragile = loop.fragile_loops.contains (
      gimple_bb ((one.made.is_write ? other : one).statement)->loop_father);
  for (const auto offer :
       { offer_range, is_fragile ? offer_inspection : offer_watch,
         is_fragile ? offer_watch : offer_inspection, offer_claim })
    {
      const cure found = offer (loop, one, other);
      if (found.remedy != NO_INDEX)
        return found;
    }
  return {};
}

}
