/* Guards on ranges: before the loop, the runtime compares two footprints.  The
   price rises from affine ones, through rows that are found in a table of
   pointers, to single elements that are found in a table of indices.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/analysis/cost.h"
#include "plugin/candidate.h"

namespace dswp
{

namespace
{

/* The cycles that finding the rows of SHAPE adds to an iteration.  */
double
table_cycles (const footprint &shape)
{
  double cycles = inspected_row_cycles;
  bool moves = false;
  for (const table &entries :
       array_slice<const table> (shape.tables, shape.table_count))
    {
      moves |= !integer_zerop (entries.step);
      for (unsigned index = 0; index < entries.inner_count; index++)
        cycles *= assumed_trips;
    }
  return moves ? cycles : 0;
}

bool
has_indices (const footprint &shape)
{
  for (unsigned index = 0; index < shape.table_count; index++)
    if (!POINTER_TYPE_P (TREE_TYPE (shape.tables[index].reference)))
      return true;
  return false;
}

/* A footprint that is a whole variable surely meets others in it.  */
bool
is_whole_variable (const access &made)
{
  return made.root && DECL_P (made.root)
         && are_same (made.shape.size, DECL_SIZE_UNIT (made.root));
}

bool
may_coincide (const footprint &one, const footprint &other)
{
  return advances (one) && advances (other)
         && (one.table_count || other.table_count
             || are_same (one.step, other.step));
}

cure
offer_comparison (candidate &loop, access &one, access &other,
                  remedy description)
{
  if (one.root == other.root
      && (is_whole_variable (one) || is_whole_variable (other)))
    return {};
  const bool in_step = may_coincide (one.shape, other.shape);
  return { add_check_remedy (loop, description,
                             { in_step ? DSWP_CHECK_IN_STEP : DSWP_CHECK_APART,
                               guarded_footprint (loop, one),
                               guarded_footprint (loop, other) }),
           !in_step };
}

}

cure
offer_range (candidate &loop, access &one, access &other)
{
  return one.has_footprint && other.has_footprint && !has_indices (one.shape)
                 && !has_indices (other.shape)
             ? offer_comparison (
                   loop, one, other,
                   { REMEDY_RANGE, NO_INDEX,
                     (table_cycles (one.shape) + table_cycles (other.shape))
                         / 2 })
             : cure{};
}

cure
offer_inspection (candidate &loop, access &one, access &other)
{
  if (!one.has_footprint || !other.has_footprint)
    return {};
  /* Indices into different arrays need only their least and greatest.  */
  const bool needs_sorting = one.root == other.root;
  const double frequency = MAX (loop.graph.nodes[one.node].frequency,
                                loop.graph.nodes[other.node].frequency);
  return offer_comparison (
      loop, one, other,
      needs_sorting ? remedy{ REMEDY_INSPECT, NO_INDEX, sorted_index_cycles }
                    : remedy{ REMEDY_WATCH, NO_INDEX,
                              inspected_index_cycles * MIN (frequency, 1) });
}

}
