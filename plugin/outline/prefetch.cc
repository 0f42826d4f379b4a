/* Emitting prefetches: from a trail (see struct dswp_window), of the nodes
   that wait on a walk's stack, and of what indices further on lead to.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/outline/prefetch.h"
#include "plugin/codegen/function.h"

namespace dswp
{
namespace
{

constexpr int least_distance = 2;

/* Prefetch each line of FIELDS behind ADDRESS, however that is aligned.  */
void
prefetch (const emitter &code, tree address, field_span fields)
{
  address = code.value (fold_convert (ptr_type_node, address));
  for (HOST_WIDE_INT offset = fields.low;
       offset < fields.high + cache_line_bytes; offset += cache_line_bytes)
    code.add (gimple_build_call (prefetch_function (), 1,
                                 code.value (fold_build_pointer_plus_hwi (
                                     address, MIN (offset, fields.high)))));
}

/* The value of TYPE at ADDRESS, in the program's own data.  */
tree
load_unaligned (const emitter &code, tree address, tree type)
{
  return code.load (
      build2 (MEM_REF, build_aligned_type (storage_type (type), BITS_PER_UNIT),
              code.value (fold_convert (ptr_type_node, address)),
              null_pointer_node),
      type);
}

/* The value of TYPE at DISTANCE from the one at ADDRESS, which the loop reads
   itself.  If that is past LAST, which may be null, the latter must do.  So it
   must on another page, since LAST may have been loaded from memory that is
   still to change.  */
tree
load_nearby (const emitter &code, tree address, HOST_WIDE_INT distance,
             tree last, tree type)
{
  tree present = code.value (as_word (address)),
       wanted = code.value (plus (present, size_int (distance)));
  tree furthest = plus (
      wanted, size_int (distance > 0 ? int_size_in_bytes (type) - 1 : 0));
  tree is_near
      = compare (LT_EXPR, size_binop (BIT_XOR_EXPR, present, furthest),
                 size_int (page_bytes));
  if (last)
    is_near = build2 (
        BIT_AND_EXPR, boolean_type_node, is_near,
        compare (distance > 0 ? LE_EXPR : GE_EXPR, wanted, as_word (last)));
  tree place = code.value (
      fold_convert (ptr_type_node, code.choose (is_near, wanted, present)));
  tree loaded = load_unaligned (code, place, type);
  /* Prefetching from a null pointer is slow.  */
  return POINTER_TYPE_P (type)
             ? code.choose (compare (NE_EXPR, loaded, build_zero_cst (type)),
                            loaded, place)
             : loaded;
}

HOST_WIDE_INT
offset_read_by (gimple *load)
{
  return split_address (gimple_assign_rhs1 (load)).offset;
}

}

stage_prefetcher::stage_prefetcher (stage_frame &frame, bool looks_ahead)
    : m_frame (frame), m_misses (*frame.plan.graph->misses),
      m_looks_ahead (looks_ahead)
{
  if (frame.plan.keeps_trail (frame.stage)
      && (looks_ahead || !frame.plan.can_look_ahead (frame.stage)))
    m_window = frame.read_block (WORD (dswp_block, window), ptr_type_node);
}

/* Payloads are loaded beside the link, since the node may be freed soon.  */
void
stage_prefetcher::precede (const emitter &code, gimple *statement)
{
  const chase &walk = m_misses.walk;
  if (m_looks_ahead
      && std::ranges::contains (m_misses.postponements, statement))
    prefetch (code, m_frame.translate (gimple_assign_rhs1 (statement)),
              walk.link ? walk.pointees[0].fields : field_span{ 0, 0 });
  if (!m_window || statement != walk.link)
    return;
  tree node = code.value (
      fold_convert (ptr_type_node, m_frame.translate (walk.node)));
  for (const HOST_WIDE_INT offset : walk.siblings)
    prefetch (
        code,
        load_nearby (
            code,
            fold_build_pointer_plus_hwi (node, offset_read_by (walk.link)),
            offset - offset_read_by (walk.link), NULL_TREE, ptr_type_node),
        walk.pointees[0].fields);
  for (const pointee &each : walk.pointees)
    m_visited.push_back (
        each.load ? load_unaligned (code,
                                    fold_build_pointer_plus_hwi (
                                        node, offset_read_by (each.load)),
                                    ptr_type_node)
                  : node);
}

/* An index of STREAM from some iterations on.  */
tree
stage_prefetcher::index_ahead (const emitter &code, const gather &stream) const
{
  const int distance = MAX (
      MIN (prefetched_lines_in_flight
               / MAX (m_misses.scattered_lines (stream.block->loop_father), 1),
           farthest_index_bytes / abs_hwi (stream.step)),
      least_distance);
  const split_address place (gimple_assign_rhs1 (stream.index));
  tree last = m_frame.translate (stream.last);
  if (std::ranges::none_of (
          names_in (stream.last),
          std::bind_front (&loop_body::defines, &m_frame.loop.body)))
    last = m_frame.entry.value (last);
  return load_nearby (code,
                      fold_build_pointer_plus_hwi (
                          m_frame.translate (place.base), place.offset),
                      distance * stream.step, last,
                      TREE_TYPE (gimple_assign_lhs (stream.index)));
}

void
stage_prefetcher::step_along_trail (emitter &code) const
{
  const auto word = [] (tree pointer, unsigned number, tree type)
    { return memory_at (pointer, number * word_bytes (), type); };
  tree used = code.load (word (m_window, WORD (dswp_window, used), sizetype),
                         sizetype);
  tree slots = code.value (fold_build_pointer_plus (
      m_window, times (used, size_int (word_bytes ()))));
  for (const auto &[index, address] : std::views::enumerate (m_visited))
    {
      tree slot
          = word (slots, WORD (dswp_window, addresses) + index, ptr_type_node);
      prefetch (code, code.load (slot, ptr_type_node),
                m_misses.walk.pointees[index].fields);
      code.store (unshare_expr (slot), address);
    }
  used = code.value (plus (used, size_int (m_visited.size ())));
  code.store (word (m_window, WORD (dswp_window, used), sizetype), used);
  code.when (
      compare (EQ_EXPR, used,
               word (m_window, WORD (dswp_window, size), sizetype)),
      profile_probability::very_unlikely (),
      [&] (emitter &full)
        {
          tree type = build_pointer_type (build_function_type_list (
              void_type_node, ptr_type_node, NULL_TREE));
          gcall *turn = gimple_build_call (
              full.load (word (m_window, WORD (dswp_window, turn), type),
                         type),
              1, m_window);
          gimple_call_set_nothrow (turn, true);
          full.add (turn);
        });
}

void
stage_prefetcher::follow (emitter &code, basic_block block)
{
  std::map<gimple *, tree> ahead;
  for (const gather &stream : m_misses.gathers)
    if (m_looks_ahead && stream.block == block
        && m_frame.plan.can_prefetch (m_frame.stage, stream))
      {
        tree &index = ahead[stream.index],
             own = m_frame.translate (gimple_assign_lhs (stream.index));
        index = index ? index : index_ahead (code, stream);
        prefetch (code,
                  rewrite (m_frame.translate (stream.address), [&] (tree part)
                             { return part == own ? index : NULL_TREE; }),
                  stream.fields);
      }
  if (m_window && block == gimple_bb (m_misses.walk.link))
    code.when (m_window, profile_probability::even (),
               std::bind_front (&stage_prefetcher::step_along_trail, this));
}

}
