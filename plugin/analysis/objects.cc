/* Two structures of one type are the same or apart.  So are two scalars that
   are aligned to their size.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/objects.h"

namespace dswp
{

namespace
{

/* Set SPAN to the bytes that MADE touches, counted from POINTER.  */
bool
span_in_object (const access &made, tree pointer, byte_span *span)
{
  if (made.root != pointer)
    return false;
  const origin start = origin_of (made.pointer);
  if (made.is_direct)
    {
      if (!start.is_fixed || !span_from_base (made.reference, span))
        return false;
      *span = { span->low + start.offset, span->high + start.offset };
      return true;
    }
  if (!made.has_extent)
    return false;
  footprint shape = made.extent;
  const origin base = origin_of (shape.base);
  shape.offset += base.offset;
  return base.root == pointer && base.is_fixed && constant_span (shape, span);
}

/* The bytes of the structure that MADE is a field of, or 0.  */
HOST_WIDE_INT
object_size (const access &made)
{
  tree base = get_base_address (made.reference);
  return flag_strict_aliasing && made.pointer == made.root
                 && TREE_CODE (TREE_TYPE (base)) == RECORD_TYPE
                 && integer_zerop (TREE_OPERAND (base, 1))
             ? int_size_in_bytes (TREE_TYPE (base))
             : 0;
}

/* Whether two accesses at the same offset from different pointers must miss
   each other altogether, being aligned to their size.  */
bool
is_one_aligned_unit (const access &made, const byte_span &span)
{
  return made.is_direct
         && span.high - span.low
                <= get_object_alignment (made.reference) / BITS_PER_UNIT;
}

}

bool
keep_to_object (const access &witness, const access &one, const access &other)
{
  byte_span mine, theirs;
  if (!span_in_object (one, witness.root, &mine)
      || !span_in_object (other, witness.root, &theirs))
    return false;
  if (mine.low >= 0 && theirs.low >= 0
      && wi::smax (mine.high, theirs.high) <= object_size (witness))
    return true;
  return mine.low == theirs.low && mine.high == theirs.high
         && is_one_aligned_unit (one, mine)
         && is_one_aligned_unit (other, theirs);
}

}
