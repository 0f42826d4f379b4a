/* Questions about footprints.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/footprint.h"

namespace dswp
{

namespace
{

bool
move_together (const level &one, const level &other)
{
  return are_same (one.base, other.base) && are_same (one.step, other.step)
         && std::ranges::equal (
             one.dimensions (), other.dimensions (),
             [] (const dimension &mine, const dimension &theirs)
               {
                 return are_same (mine.step, theirs.step)
                        && are_same (mine.last_index, theirs.last_index);
               });
}

bool
lie_together (const level &one, const level &other)
{
  return one.offset == other.offset && are_same (one.size, other.size);
}

}

footprint
footprint_at (tree address, tree size)
{
  footprint shape = {};
  shape.base = address;
  shape.size = as_word (size);
  shape.step = size_zero_node;
  shape.runs_if = boolean_true_node;
  return shape;
}

level &
level_of (footprint &shape, unsigned index)
{
  return index ? static_cast<level &> (shape.tables[index - 1]) : shape;
}

const level &
level_of (const footprint &shape, unsigned index)
{
  return level_of (const_cast<footprint &> (shape), index);
}

auto_vec<tree *>
expressions_of (footprint &shape)
{
  auto_vec<tree *> places;
  for (unsigned index = 0; index <= shape.table_count; index++)
    {
      level &part = level_of (shape, index);
      for (tree *place : { &part.base, &part.size, &part.step })
        places.safe_push (place);
      for (dimension &inner : part.dimensions ())
        for (tree *place : { &inner.step, &inner.last_index })
          places.safe_push (place);
    }
  if (shape.runs_if)
    places.safe_push (&shape.runs_if);
  return places;
}

bool
are_parallel (const footprint &one, const footprint &other)
{
  return move_together (one, other)
         && std::ranges::equal (one.used_tables (), other.used_tables (),
                                [] (const table &mine, const table &theirs)
                                  {
                                    return move_together (mine, theirs)
                                           && lie_together (mine, theirs)
                                           && mine.scale == theirs.scale
                                           && TREE_TYPE (mine.reference)
                                                  == TREE_TYPE (
                                                      theirs.reference);
                                  });
}

bool
are_same (const footprint &one, const footprint &other)
{
  return are_parallel (one, other) && lie_together (one, other)
         && are_same (one.runs_if, other.runs_if)
         && one.is_loose == other.is_loose && one.scratch == other.scratch;
}

bool
advances (const footprint &shape)
{
  for (unsigned index = 0; index <= shape.table_count; index++)
    if (!integer_zerop (level_of (shape, index).step))
      return true;
  return false;
}

bool
constant_span (const footprint &shape, byte_span *span)
{
  if (TREE_CODE (shape.size) != INTEGER_CST || shape.table_count)
    return false;
  span->low = shape.offset;
  span->high = span->low + wi::to_widest (shape.size);
  for (const dimension &inner : shape.dimensions ())
    {
      if (TREE_CODE (inner.step) != INTEGER_CST
          || TREE_CODE (inner.last_index) != INTEGER_CST)
        return false;
      const widest_int distance
          = wi::to_widest (inner.last_index) * int_cst_value (inner.step);
      (distance < 0 ? span->low : span->high) += distance;
    }
  return true;
}

}
