/* Emitting prefetches: from a trail (see struct dswp_window), of the nodes
   that wait on a walk's stack, and of what indices further on lead to.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/emit/prefetch.h"
#include "plugin/emit/function.h"

namespace dswp
{

namespace
{

constexpr int least_distance = 2;

void
prefetch (const emitter &code, tree address, field_span fields)
{
  address = code.value (fold_convert (ptr_type_node, address));
  for (const HOST_WIDE_INT offset : fields.offsets ())
    code.add (gimple_build_call (
        prefetch_function (), 1,
        code.value (fold_build_pointer_plus_hwi (address, offset))));
}

/* The value of TYPE at OFFSET from POINTER, into the program's own data.  */
tree
unaligned_at (tree pointer, HOST_WIDE_INT offset, tree type)
{
  return build2 (MEM_REF,
                 build_aligned_type (storage_type (type), BITS_PER_UNIT),
                 pointer, build_int_cst (ptr_type_node, offset));
}

/* The value of TYPE at DISTANCE from the one at ADDRESS, which the loop reads
   itself.  If that is past LAST, the latter must do.  So it must on another
   page, since LAST may have been loaded from memory that is still to change.
 */
tree
load_nearby (const emitter &code, tree address, HOST_WIDE_INT distance,
             tree last, tree type)
{
  tree present = code.value (fold_convert (sizetype, address));
  tree wanted
      = code.value (size_binop (PLUS_EXPR, present, size_int (distance)));
  tree furthest = size_binop (
      PLUS_EXPR, wanted,
      size_int (distance > 0 ? int_size_in_bytes (type) - 1 : 0));
  tree is_near
      = compare (LT_EXPR, size_binop (BIT_XOR_EXPR, present, furthest),
                 size_int (page_bytes));
  if (last)
    is_near = build2 (BIT_AND_EXPR, boolean_type_node, is_near,
                      compare (distance > 0 ? LE_EXPR : GE_EXPR, wanted,
                               fold_convert (sizetype, last)));
  tree place = code.value (
      fold_convert (ptr_type_node, code.choose (is_near, wanted, present)));
  tree loaded = code.load (unaligned_at (place, 0, type), type);
  /* Prefetching from a null pointer is slow.  */
  return POINTER_TYPE_P (type)
             ? code.choose (compare (NE_EXPR, loaded, build_zero_cst (type)),
                            loaded, place)
             : loaded;
}

bool
computes (const pipeline_layout &layout, unsigned stage, gimple *statement)
{
  const role played = layout.role_of (stage, layout.loop.node_of (statement));
  return played == ROLE_OWNED || played == ROLE_RECOMPUTED;
}

/* Whether STAGE reads the indices of STREAM, and has the rest of its address.
 */
bool
can_prefetch (const pipeline_layout &layout, unsigned stage,
              const gather &stream)
{
  for (tree part : { stream.address, stream.last })
    for (tree name : names_in (part))
      if (layout.loop.body.defines (name)
          && layout.role_of (stage, layout.loop.node_of (name)) == ROLE_ABSENT)
        return false;
  return computes (layout, stage, stream.index)
         && computes (layout, stage, stream.first_use);
}

}

bool
can_look_ahead (const pipeline_layout &layout, unsigned stage)
{
  const candidate &loop = layout.loop;
  if (!loop.prefetches () || loop.yields ())
    return false;
  for (const gather &stream : loop.sight.gathers)
    if (can_prefetch (layout, stage, stream))
      return true;
  for (gimple *store : loop.sight.postponements)
    if (computes (layout, stage, store))
      return true;
  return false;
}

bool
keeps_trail (const pipeline_layout &layout, unsigned stage)
{
  const candidate &loop = layout.loop;
  return loop.prefetches () && loop.sight.walk.link
         && layout.role_of (stage, loop.node_of (loop.sight.walk.link))
                == ROLE_OWNED
         && (stage == whole_stage || loop.plan.stages[stage].ordered);
}

stage_prefetcher::stage_prefetcher (stage_frame &frame, unsigned stage,
                                    bool looks_ahead)
    : m_frame (frame), m_sight (frame.layout.loop.sight), m_stage (stage),
      m_looks_ahead (looks_ahead),
      m_window (
          keeps_trail (frame.layout, stage)
                  && (looks_ahead || !can_look_ahead (frame.layout, stage))
              ? frame.entry.load (frame.block_word (WORD (dswp_block, window),
                                                    ptr_type_node),
                                  ptr_type_node)
              : NULL_TREE)
{
}

void
stage_prefetcher::prefetch_siblings (const emitter &code, tree node) const
{
  const chase &walk = m_sight.walk;
  for (const HOST_WIDE_INT offset : walk.siblings)
    {
      const HOST_WIDE_INT own
          = split_address (gimple_assign_rhs1 (walk.link)).offset;
      tree child = load_nearby (code, fold_build_pointer_plus_hwi (node, own),
                                offset - own, NULL_TREE, ptr_type_node);
      prefetch (code, child, walk.pointees[0].fields);
    }
}

/* Payloads are loaded beside the link, since the node may be freed soon.  */
void
stage_prefetcher::precede (const emitter &code, gimple *statement)
{
  const chase &walk = m_sight.walk;
  if (m_looks_ahead && m_sight.postponements.contains (statement))
    prefetch (code, m_frame.translate (gimple_assign_rhs1 (statement)),
              walk.link ? walk.pointees[0].fields : field_span{ 0, 0 });
  if (!m_window || statement != walk.link)
    return;
  tree node = code.value (
      fold_convert (ptr_type_node, m_frame.translate (walk.node)));
  prefetch_siblings (code, node);
  for (const pointee &each : walk.pointees)
    {
      tree address = node;
      if (each.load)
        address = code.load (
            unaligned_at (
                node, split_address (gimple_assign_rhs1 (each.load)).offset,
                ptr_type_node),
            ptr_type_node);
      m_visited.safe_push (address);
    }
}

/* An index of STREAM from some iterations on.  */
tree
stage_prefetcher::index_ahead (const emitter &code, const gather &stream) const
{
  const int distance
      = MAX (MIN (prefetched_lines_in_flight
                      / MAX (scattered_lines (m_frame.layout.loop,
                                              stream.block->loop_father),
                             1),
                  farthest_index_bytes / abs_hwi (stream.step)),
             least_distance);
  const split_address place (gimple_assign_rhs1 (stream.index));
  tree last = m_frame.translate (stream.last);
  if (std::ranges::none_of (
          names_in (stream.last),
          [&] (tree name) { return m_frame.layout.loop.body.defines (name); }))
    last = m_frame.entry.value (last);
  return load_nearby (code,
                      fold_build_pointer_plus_hwi (
                          m_frame.translate (place.base), place.offset),
                      distance * stream.step, last,
                      TREE_TYPE (gimple_assign_lhs (stream.index)));
}

void
stage_prefetcher::prefetch_gathers (const emitter &code,
                                    basic_block block) const
{
  hash_map<gimple *, tree> ahead;
  for (const gather &stream : m_sight.gathers)
    if (stream.block == block
        && can_prefetch (m_frame.layout, m_stage, stream))
      {
        if (!ahead.get (stream.index))
          ahead.put (stream.index, index_ahead (code, stream));
        prefetch (code,
                  simplify_replace_tree (
                      m_frame.translate (stream.address),
                      m_frame.translate (gimple_assign_lhs (stream.index)),
                      *ahead.get (stream.index), nullptr, nullptr, false),
                  stream.fields);
      }
}

void
stage_prefetcher::step_along_trail (emitter &code) const
{
  const auto word = [] (tree pointer, unsigned number, tree type)
    { return memory_at (pointer, number * word_bytes (), type); };
  const profile_count count = code.block->count;
  emitter step = code.split_if (m_window, profile_probability::even ());
  code.block->count = count;

  tree used = step.load (word (m_window, WORD (dswp_window, used), sizetype),
                         sizetype);
  tree slots = step.value (fold_build_pointer_plus (
      m_window, size_binop (MULT_EXPR, used, size_int (word_bytes ()))));
  for (unsigned index = 0; index < m_visited.length (); index++)
    {
      tree slot
          = word (slots, WORD (dswp_window, addresses) + index, ptr_type_node);
      prefetch (step, step.load (slot, ptr_type_node),
                m_sight.walk.pointees[index].fields);
      step.store (unshare_expr (slot), m_visited[index]);
    }
  used = step.value (
      size_binop (PLUS_EXPR, used, size_int (m_visited.length ())));
  step.store (word (m_window, WORD (dswp_window, used), sizetype), used);

  const emitter full = step.split_if (
      compare (EQ_EXPR, used,
               word (m_window, WORD (dswp_window, size), sizetype)),
      profile_probability::very_unlikely ());
  tree turn_type = build_pointer_type (
      build_function_type_list (void_type_node, ptr_type_node, NULL_TREE));
  gcall *turn = gimple_build_call (
      full.load (word (m_window, WORD (dswp_window, turn), turn_type),
                 turn_type),
      1, m_window);
  gimple_call_set_nothrow (turn, true);
  full.add (turn);
  full.jump (code.block);
  step.jump (code.block);
}

void
stage_prefetcher::follow (emitter &code, basic_block block)
{
  if (m_looks_ahead)
    prefetch_gathers (code, block);
  if (m_window && block == gimple_bb (m_sight.walk.link))
    step_along_trail (code);
}

}
