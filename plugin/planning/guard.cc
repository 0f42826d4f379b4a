/* The tables of a guard.  A footprint that goes through a table is only right
   while that stays as it is, so it brings checks against the stores that might
   change it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/planning/guard.h"

namespace dswp
{

unsigned
guard_tables::add_level (context_layout &context, const level &part, tree size,
                         dswp_footprint record)
{
  const unsigned extent = context.allocate (sizeof (dswp_extent));
  context.set_word (extent, WORD (dswp_extent, address),
                    plus (part.base, size_int (part.offset)));
  context.set_word (extent, WORD (dswp_extent, size), size);
  context.set_word (extent, WORD (dswp_extent, step), part.step);
  for (const dimension &inner : part.dimensions ())
    {
      const unsigned next = context.allocate (sizeof (dswp_dimension));
      context.set_word (next, WORD (dswp_dimension, step), inner.step);
      context.set_word (next, WORD (dswp_dimension, last_index),
                        inner.last_index);
    }
  record.offset = extent;
  record.inner_loops = part.inner_count;
  footprints.push_back (record);
  return footprints.size () - 1;
}

unsigned
guard_tables::find (const footprint *shape) const
{
  const auto found
      = std::ranges::find_if (m_indices, [&] (const auto &known)
                                { return are_same (*known.first, *shape); });
  return found == m_indices.end () ? NO_INDEX : found->second;
}

unsigned
guard_tables::add_footprint (const dependence_graph &graph,
                             context_layout &context, const footprint *shape)
{
  if (const unsigned known = find (shape); known != NO_INDEX)
    return known;

  std::vector<std::pair<unsigned, const graph_access *>> threats;
  dswp_footprint record = {};
  for (const table &entries : shape->used_tables () | std::views::reverse)
    {
      for (const graph_access *writer :
           graph.writers_of (reader_of (entries, graph.loop.body)))
        threats.emplace_back (footprints.size (), writer);
      record.scale = entries.scale;
      record.is_signed = !TYPE_UNSIGNED (TREE_TYPE (entries.reference));
      record.is_sure = shape->runs_if && !shape->is_loose
                       && graph.loop.has_exact_trips ()
                       && !graph.is_all_or_nothing && threats.empty ();
      record = { 0, 0, add_level (context, entries, entries.size, record) + 1,
                 0, 0, 0,
                 0 };
    }
  record.scratch = shape->scratch;
  tree size = shape->runs_if && (shape->table_count || shape->scratch)
                  ? fold_build3 (COND_EXPR, sizetype, shape->runs_if,
                                 shape->size, size_zero_node)
                  : shape->size;
  const unsigned added
      = m_indices
            .emplace_back (shape, add_level (context, *shape, size, record))
            .second;
  for (const auto &[entries, writer] : threats)
    add_check (DSWP_CHECK_APART, entries,
               add_footprint (graph, context, &writer->shape));
  return added;
}

void
guard_tables::add_check (dswp_check_kind kind, unsigned first, unsigned second)
{
  if (kind <= DSWP_CHECK_IN_STEP && first > second)
    std::swap (first, second);
  const dswp_check check = { first, second, kind };
  if (std::ranges::all_of (
          checks, [&] (const dswp_check &known)
            { return memcmp (&known, &check, sizeof check) != 0; }))
    checks.push_back (check);
}

/* A loop with too many footprints is refused.  */
void
guard_tables::add (const dependence_graph &graph, context_layout &context,
                   const requirement &check)
{
  if (footprints.size () > DSWP_MAX_FOOTPRINTS || !check.first)
    return;
  const unsigned first = add_footprint (graph, context, check.first);
  add_check (check.kind, first, add_footprint (graph, context, check.second));
}

}
