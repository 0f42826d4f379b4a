/* What walks and gathers share.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/prefetch/misses.h"
#include "plugin/analysis/cost.h"

namespace dswp
{

bool
field_span::add (HOST_WIDE_INT offset)
{
  constexpr int widest_span = 4 * cache_line_bytes;
  if (offset < high - widest_span || offset > low + widest_span)
    return false;
  *this = { MIN (low, offset), MAX (high, offset) };
  return true;
}

/* A row's first line is all that an inner loop misses.  */
unsigned
expected_misses::flags_of (const gimple *statement) const
{
  const auto is_first_use = [&] (const gather &each)
    {
      return each.first_use == statement
             && gimple_bb (statement)->loop_father == each.block->loop_father;
    };
  return (statement == walk.link ? NODE_CHASES : 0)
         | (std::ranges::any_of (gathers, is_first_use) ? NODE_GATHERS : 0);
}

double
expected_misses::scattered_lines (class loop *cycle) const
{
  double lines = 0;
  const auto add = [&] (basic_block block, field_span fields)
    {
      const HOST_WIDE_INT own
          = (fields.high - fields.low) / cache_line_bytes + 1;
      if (flow_bb_inside_loop_p (cycle, block))
        lines += MIN (frequency_in (cycle, block), most_gather_trips) * own;
    };
  for (const gather &each : gathers)
    add (each.block, each.fields);
  for (const pointee &each : walk.pointees)
    add (gimple_bb (walk.link), each.fields);
  return lines;
}

expected_misses
expect_misses (const loop_facts &loop)
{
  expected_misses misses;
  find_chase (loop, misses);
  misses.gathers = find_gathers (loop);
  return misses;
}

bool
is_wide_index (tree value)
{
  tree type = TREE_TYPE (value);
  return TREE_CODE (value) == SSA_NAME
         && (POINTER_TYPE_P (type) || INTEGRAL_TYPE_P (type))
         && TYPE_PRECISION (type) > cached_index_bits;
}

bool
advances_with (const loop_body &body, class loop *cycle, tree expression)
{
  hash_set<tree> seen;
  for (auto_vec<tree> pending = names_in (expression); !pending.is_empty ();)
    if (tree name = pending.pop ();
        !body.varies_in (cycle, name) || seen.add (name))
      continue;
    else if (definition_of<gphi> (name)
             && gimple_bb (definition_of (name)) == cycle->header)
      return true;
    else
      pending.safe_splice (operands_of (definition_of (name)));
  return false;
}

}
