/* The tables of a guard.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/emit/guard.h"
#include "plugin/emit/emitter.h"

namespace dswp
{

void
guard_tables::set_word (unsigned record, unsigned word, tree expression)
{
  m_context.initial_values.safe_push (
      { record + word * word_bytes (), fold_convert (sizetype, expression) });
}

unsigned
guard_tables::add_footprint (const footprint *shape)
{
  if (const unsigned *known = m_indices.get (shape))
    return *known;
  const unsigned extent = m_context.allocate (
      (WORDS (dswp_extent) + shape->inner_count * WORDS (dswp_dimension))
      * word_bytes ());
  set_word (extent, WORD (dswp_extent, address),
            size_binop (PLUS_EXPR, fold_convert (sizetype, shape->base),
                        size_int (shape->offset)));
  set_word (extent, WORD (dswp_extent, size), shape->size);
  set_word (extent, WORD (dswp_extent, step), shape->step);
  for (unsigned index = 0; index < shape->inner_count; index++)
    {
      const unsigned inner
          = WORD (dswp_extent, inner) + index * WORDS (dswp_dimension);
      set_word (extent, inner + WORD (dswp_dimension, step),
                shape->inner[index].step);
      set_word (extent, inner + WORD (dswp_dimension, last_index),
                shape->inner[index].last_index);
    }
  m_indices.put (shape, footprints.length ());
  footprints.safe_push ({ extent, shape->inner_count });
  return footprints.length () - 1;
}

void
guard_tables::add_check (const footprint *first, const footprint *second,
                         bool may_coincide)
{
  const unsigned one = add_footprint (first), other = add_footprint (second);
  const dswp_check check
      = { MIN (one, other), MAX (one, other), may_coincide };
  for (const dswp_check &known : checks)
    if (!memcmp (&known, &check, sizeof check))
      return;
  checks.safe_push (check);
}

unsigned
guard_tables::offset_of (const footprint *shape)
{
  return footprints[*m_indices.get (shape)].offset;
}

}
