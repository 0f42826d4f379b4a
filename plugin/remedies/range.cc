/* The range guard: before the loop, the runtime compares two footprints.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/candidate.h"
#include "plugin/emit/guard.h"

namespace dswp
{

namespace
{

struct range_check : remedy_code
{
  range_check (const footprint *one, const footprint *other, bool coincide)
      : first (one), second (other), may_coincide (coincide)
  {
  }

  void
  prepare (guard_tables &guard) const final
  {
    guard.add_check (first, second, may_coincide);
  }

  const footprint *first;
  const footprint *second;
  bool may_coincide;
};

}

cure
offer_range (candidate &loop, access &one, access &other)
{
  if (!one.has_footprint || !other.has_footprint)
    return {};
  const bool may_coincide = operand_equal_p (one.shape.step, other.shape.step)
                            && !integer_zerop (one.shape.step);
  /* A footprint that is a whole variable surely meets others in it.  */
  if (one.root == other.root && !may_coincide && one.root && DECL_P (one.root)
      && (operand_equal_p (one.shape.size, DECL_SIZE_UNIT (one.root))
          || operand_equal_p (other.shape.size, DECL_SIZE_UNIT (one.root))))
    return {};
  range_check *check
      = new range_check (guarded_footprint (loop, one),
                         guarded_footprint (loop, other), may_coincide);
  return { loop.add_remedy ({ REMEDY_RANGE, NO_INDEX, 0 }, check),
           !may_coincide };
}

}
