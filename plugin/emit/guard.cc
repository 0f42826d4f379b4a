/* The tables of a guard.  A footprint that goes through a table is only right
   while that stays as it is, so it brings checks against the stores that might
   change it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/emit/guard.h"
#include "plugin/emit/emitter.h"

namespace dswp
{

unsigned
guard_tables::add_level (const level &part, tree size, dswp_footprint record)
{
  const unsigned extent = m_context.allocate (
      (WORDS (dswp_extent) + part.inner_count * WORDS (dswp_dimension))
      * word_bytes ());
  m_context.set_word (extent, WORD (dswp_extent, address),
                      size_binop (PLUS_EXPR,
                                  fold_convert (sizetype, part.base),
                                  size_int (part.offset)));
  m_context.set_word (extent, WORD (dswp_extent, size), size);
  m_context.set_word (extent, WORD (dswp_extent, step), part.step);
  for (unsigned index = 0; index < part.inner_count; index++)
    {
      const unsigned inner
          = WORD (dswp_extent, inner) + index * WORDS (dswp_dimension);
      m_context.set_word (extent, inner + WORD (dswp_dimension, step),
                          part.inner[index].step);
      m_context.set_word (extent, inner + WORD (dswp_dimension, last_index),
                          part.inner[index].last_index);
    }
  record.offset = extent;
  record.inner_loops = part.inner_count;
  footprints.safe_push (record);
  return footprints.length () - 1;
}

unsigned
guard_tables::add_footprint (const footprint *shape)
{
  for (const auto &known : m_indices)
    if (are_same (*known.first, *shape))
      return known.second;

  auto_vec<std::pair<unsigned, const access *>> threats;
  dswp_footprint record = {};
  for (unsigned index = shape->table_count; index--;)
    {
      const table &entries = shape->tables[index];
      for (const access *writer :
           writers_of (entries, m_loop.body, m_loop.accesses))
        threats.safe_push ({ footprints.length (), writer });
      record.scale = entries.scale;
      record.is_signed = !TYPE_UNSIGNED (TREE_TYPE (entries.reference));
      record.is_sure = shape->runs_if && !shape->is_loose
                       && m_loop.has_exact_trips () && threats.is_empty ();
      record = { 0, 0, add_level (entries, entries.size, record) + 1, 0, 0,
                 0, 0 };
    }
  record.scratch = shape->scratch;
  tree size = shape->runs_if && (shape->table_count || shape->scratch)
                  ? fold_build3 (COND_EXPR, sizetype, shape->runs_if,
                                 shape->size, size_zero_node)
                  : shape->size;
  const unsigned added = add_level (*shape, size, record);
  m_indices.safe_push ({ shape, added });
  for (const auto &threat : threats)
    add_check (DSWP_CHECK_APART, threat.first,
               add_footprint (&threat.second->shape));
  return added;
}

void
guard_tables::add_check (dswp_check_kind kind, unsigned first, unsigned second)
{
  if (kind <= DSWP_CHECK_IN_STEP && first > second)
    std::swap (first, second);
  const dswp_check check = { first, second, kind };
  for (const dswp_check &known : checks)
    if (!memcmp (&known, &check, sizeof check))
      return;
  checks.safe_push (check);
}

void
guard_tables::add (const requirement &check)
{
  /* A loop with too many footprints is refused.  */
  if (footprints.length () > DSWP_MAX_FOOTPRINTS || !check.first)
    return;
  const unsigned first = add_footprint (check.first);
  add_check (check.kind, first, add_footprint (check.second));
}

unsigned
guard_tables::offset_of (const footprint *shape)
{
  const unsigned index = add_footprint (shape);
  return footprints[index].offset;
}

}
