/* Choosing the loops that only prefetch.  The outermost is best, since its
   entries are the longest; but it must not stand in the way of a pipelined
   loop, or of a walk that it merely repeats.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plugin/latency/alone.h"
#include "plugin/options.h"

namespace dswp
{

namespace
{

bool
are_nested (const candidate &one, const candidate &other)
{
  class loop *first = one.offered ().loop, *second = other.offered ().loop;
  return flow_loop_nested_p (first, second)
         || flow_loop_nested_p (second, first);
}

/* Whether LOOP has seen misses coming, and could be taken for them.  */
bool
is_eligible (const candidate &loop, const auto_delete_vec<candidate> &all)
{
  if (is_chosen (loop) || !loop.may_prefetch || !loop.foresees_misses ())
    return false;
  for (const candidate *other : all)
    if (is_chosen (*other) && are_nested (loop, *other))
      return false;
  return true;
}

/* Whether POINTER is a slot of a table, or what such a slot holds.  */
bool
is_from_table (tree pointer, bool may_be_loaded)
{
  if (pointer && TREE_CODE (pointer) == SSA_NAME
      && is_gimple_assign (SSA_NAME_DEF_STMT (pointer)))
    {
      gimple *definition = SSA_NAME_DEF_STMT (pointer);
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

/* Whether LOOP walks one of many lists, such as a hash chain.  Those are so
   short that even a shut gate would slow it.  */
bool
walks_one_of_many (const candidate &loop)
{
  class loop *cycle = loop.body.loop;
  for (tree name : names_in (loop.sight.walk.node))
    if (gphi *phi = dyn_cast<gphi *> (SSA_NAME_DEF_STMT (name)))
      if (gimple_bb (phi) == cycle->header
          && is_from_table (
              PHI_ARG_DEF_FROM_EDGE (phi, loop_preheader_edge (cycle)), true))
        return true;
  return false;
}

/* Whether LOOP has a walk that may be long; or else reads new indices in each
   iteration, and holds no such walk.  */
bool
serves_best (const candidate &loop, const auto_delete_vec<candidate> &all)
{
  if (loop.sight.walk.link)
    return options.force || !walks_one_of_many (loop);
  for (const candidate *other : all)
    if (other->sight.walk.link && !walks_one_of_many (*other)
        && flow_loop_nested_p (loop.body.loop, other->body.loop))
      return false;
  for (const gather &each : loop.sight.gathers)
    if (advances_with (loop.body.loop, gimple_assign_rhs1 (each.index)))
      return true;
  return false;
}

}

void
prefetch_refused_loops (auto_delete_vec<candidate> &all)
{
  const unsigned count = all.length ();
  for (unsigned index = 0; index < count; index++)
    if (is_eligible (*all[index], all) && serves_best (*all[index], all))
      {
        std::unique_ptr<candidate> loop (
            new candidate (all[index]->body.loop));
        if (make_prefetch_plan (*loop))
          all.safe_push (loop.release ());
      }
}

}
