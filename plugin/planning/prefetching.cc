/* Choosing the loops that only prefetch.  The outermost is best, since its
   entries are the longest; but it must not stand in the way of a pipelined
   loop, or of a walk that it merely repeats.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/planning/decision.h"
#include "plugin/support/options.h"

namespace dswp
{
namespace
{

/* Whether DECIDED has seen misses coming, and could be taken for them.  */
bool
is_eligible (const loop_decision &decided, std::span<const loop_decision> all)
{
  return !decided.is_chosen () && decided.may_prefetch && decided.misses
         && !decided.misses->is_empty ()
         && std::ranges::none_of (
             all,
             [&] (const loop_decision &other)
               {
                 return other.is_chosen ()
                        && (flow_loop_nested_p (decided.loop, other.loop)
                            || flow_loop_nested_p (other.loop, decided.loop));
               });
}

/* Whether POINTER is a slot of a table, or what such a slot holds.  */
bool
is_from_table (tree pointer, bool may_be_loaded)
{
  if (gassign *definition = definition_of<gassign> (pointer))
    {
      pointer = gimple_assign_rhs_to_tree (definition);
      if (gimple_assign_load_p (definition))
        return may_be_loaded
               && is_from_table (split_address (pointer).base, false);
    }
  if (pointer && TREE_CODE (pointer) == ADDR_EXPR)
    pointer = split_address (TREE_OPERAND (pointer, 0)).base;
  return pointer && TREE_CODE (pointer) == POINTER_PLUS_EXPR
         && !CONSTANT_CLASS_P (TREE_OPERAND (pointer, 1));
}

/* Whether DECIDED has a walk, and not down one of many lists, such as a hash
   chain.  Those are so short that even a shut gate would slow it.  */
bool
has_long_walk (const loop_decision &decided)
{
  const auto starts_in_table = [&] (tree name)
    {
      gphi *phi = decided.facts->body.header_phi (name);
      return phi && is_from_table (entry_value (phi), true);
    };
  return decided.misses && decided.misses->walk.link
         && std::ranges::none_of (names_in (decided.misses->walk.node),
                                  starts_in_table);
}

/* Whether DECIDED has a walk that may be long; or else reads new indices in
   each iteration, and holds no such walk.  */
bool
serves_best (const loop_decision &decided, std::span<const loop_decision> all)
{
  if (decided.misses->walk.link)
    return options.force || has_long_walk (decided);
  return std::ranges::none_of (all,
                               [&] (const loop_decision &other)
                                 {
                                   return flow_loop_nested_p (decided.loop,
                                                              other.loop)
                                          && has_long_walk (other);
                                 })
         && std::ranges::any_of (decided.misses->gathers,
                                 [&] (const gather &each)
                                   {
                                     return advances_with (
                                         decided.facts->body, decided.loop,
                                         gimple_assign_rhs1 (each.index));
                                   });
}

}

void
add_prefetching_loops (std::vector<loop_decision> &all)
{
  for (const size_t index : std::views::iota (0UZ, all.size ()))
    if (is_eligible (all[index], all) && serves_best (all[index], all))
      if (loop_decision decided = plan_prefetching (all[index]);
          decided.is_chosen ())
        all.push_back (std::move (decided));
}

}
